/** True of the form of a source word that negates. なければならない, which is "must", does not. */
export const negates = (form: string) =>
  /^(?:ない|なければ|無い|ぬ|ん|なし|なくなる|ことができない|ないことができる|[てで]はなら(?:ない|ず))$/.test(
    form,
  );

/** An English word that can carry a negation: "not", but also "fails" and "unable". */
export const NEGATIVE_WORD =
  /\b(?:not?|nor|never|neither|none|nothing|cannot|without(?! delay)|unless|except|only|fail(?:s|ed|ing|ure)?|lack(?:s|ed|ing)?|absen(?:t|ce)|ceas(?:e|es|ed|ing)|refrain|prohibited|regardless|irrespective|free|impossible|non-\S+|un(?!der|i[ovtf]|til)\S{4,}|in(?:capable|eligible|sufficient|valid|ability))(?!\S)/i;

export const isNegative = (word: string) => NEGATIVE_WORD.test(word);
