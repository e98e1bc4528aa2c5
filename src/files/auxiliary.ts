/** True of a path, within a folder, that the system or Word keeps for itself: .DS_Store, Thumbs.db, ~$bill.docx. */
export const isAuxiliaryFile = (path: string) =>
  /(?:^|[\\/])(?:\.|~\$|Thumbs\.db$|desktop\.ini$)/i.test(path);
