/** What every command reads, for its help. Apart from `read.ts`, so that the help loads no reader. */
export const FORMATS = "a Word file (.docx), plain text, a saved web page or e-Gov law XML";
