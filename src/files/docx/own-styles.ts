// Word needs paragraphs and cell ends that a plain text has no line for. A file that was made from such a text
// marks them with these paragraph styles, so that it opens as the same text again.

/** A paragraph that fills an empty cell, or closes a table. While it is empty it is not a line. */
export const SPACER_STYLE = "YomiawaseSpacer";

/** A cell that a tab, and not a line end, parts from the next cell of its row. Only earlier releases wrote it. */
export const ROW_STYLE = "YomiawaseCell";
