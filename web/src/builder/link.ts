/** A whole force in a link: its JSON, deflated, in base64url. Deflate's checksum shows damage. */

import { ApiError } from "../api/http";
import type { FileText, Force } from "../api/types";
import { fileText } from "../lib/files";

const MOST_LENGTH = 50_000;

const through = (bytes: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer();

export async function packed(force: Force): Promise<string> {
  const bytes = await through(JSON.stringify(force), new CompressionStream("deflate"));
  const base64 = btoa(Array.from(new Uint8Array(bytes), (b) => String.fromCharCode(b)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The packed force of a link that was pasted, whichever server made it. */
export function packedIn(link: string): string {
  const found = link.replace(/\s/g, "").match(/\/force\/([\w-]+)/)?.[1];
  if (!found) throw new ApiError(422, "That is not a link to a force. Share makes one.");
  return found;
}

/** The force file in a link, for the server to read like any other. */
export async function unpacked(text: string): Promise<FileText> {
  if (text.length > MOST_LENGTH) {
    throw new ApiError(422, "This link is too long to open. Ask for the force as a file.");
  }
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const content = await through(bytes, new DecompressionStream("deflate"));
    return await fileText(new File([content], "The link’s force"));
  } catch {
    throw new ApiError(
      422,
      "This link is damaged: part of it is missing or changed. Ask for it again, and copy all of it.",
    );
  }
}
