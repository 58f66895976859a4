import type { FileText } from "../api/types";

/** Enough for the server to see that a file is past its limit, in any encoding. */
const MOST_BYTES = 1_000_000;

export const DOCUMENTS = ".toml,.json,.txt";

/** A file as text, in whichever encoding an editor is likely to have saved it. */
export async function fileText(file: File): Promise<FileText> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || second === 0;
  const big = (first === 0xfe && second === 0xff) || first === 0;
  const encoding = little ? "utf-16le" : big ? "utf-16be" : "utf-8";
  try {
    return { name: file.name, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return { name: file.name, text: new TextDecoder("windows-1252").decode(bytes) };
  }
}
