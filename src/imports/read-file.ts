import { ImportError, MAX_FILE_MB } from "./errors.ts";
import { type Import, readImport } from "./read-import.ts";

/** Unlike `Blob.text`, a FileReader follows the byte order mark. */
function decode(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** A rule may hold U+FFFD itself. Only one that stands for bad bytes makes the text outgrow its file. */
export function isGarbled(text: string, fileSize: number): boolean {
  return text.includes("\0") || (text.includes("\uFFFD") && new Blob([text]).size > fileSize);
}

/** Throws an `ImportError` or a `BackupError`. */
export async function readImportFile(file: Blob): Promise<Import> {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new ImportError("tooLarge");
  const text = await decode(file);
  if (isGarbled(text, file.size)) throw new ImportError("notUtf8");
  return readImport(text);
}
