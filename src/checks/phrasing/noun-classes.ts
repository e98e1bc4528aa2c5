// Kinds of noun that several rules ask about, as parts of patterns.

/** The last kanji of nouns for who can act: persons, bodies, and things that move. */
export const ENDS_AGENT =
  "者長員人会市区町村関体等社方国県都所局部課署官事臣族民児主師士構庁店行合業々車船機統甲乙丙";

/** What befalls a thing in someone's care, or what is done to be rid of it. */
export const HARMS = "紛失|亡失|滅失|毀損|き損|汚損|破損|損傷|譲渡|転貸|廃止|休止|中止";
