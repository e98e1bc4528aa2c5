import amendment from "./amendment.txt?raw";
import bill from "./bill.txt?raw";
import draftOrdinance from "./draft-ordinance.txt?raw";
import japaneseTranscript from "./japanese-transcript.txt?raw";
import ordinance from "./ordinance.txt?raw";
import amendedOrdinance from "./ordinance-amended.txt?raw";
import regulation from "./regulation.txt?raw";
import slovakTranscript from "./slovak-transcript.txt?raw";

/** Invented texts, with mistakes put in on purpose. Some come with a `law` that they amend or cite. */
export const SAMPLES = [
  { name: "bill", language: "ja", text: bill },
  { name: "ordinance", language: "ja", text: draftOrdinance },
  { name: "amendment", language: "ja", text: amendment, law: ordinance },
  { name: "follow", language: "ja", text: regulation, law: ordinance, lawAsEdited: amendedOrdinance },
  { name: "japaneseTranscript", language: "ja", text: japaneseTranscript },
  { name: "slovakTranscript", language: "sk", text: slovakTranscript },
] as const;
