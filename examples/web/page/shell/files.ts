// Files in and out.

import { button, make } from "./dom.js";
import type { Words } from "./words.js";

/** More than the library reads of any file, so that it names the limit. */
const MOST_FILE_BYTES = 17 << 20;

export interface Chosen {
  name: string;
  bytes: ArrayBuffer;
}

/** A button that asks for files. */
export function filePicker(
  id: string,
  label: Words,
  take: (files: Chosen[]) => void,
  multiple = false,
): HTMLElement {
  const input = make("input", { id, type: "file", hidden: true, multiple });
  input.onchange = async () => {
    const read = async (file: File): Promise<Chosen> => {
      // A file that has gone is refused as an empty one is.
      const bytes = await file
        .slice(0, MOST_FILE_BYTES)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0));
      return { name: file.name, bytes };
    };
    const files = await Promise.all([...(input.files ?? [])].map(read));
    input.value = "";
    if (files.length > 0) take(files);
  };
  return make(
    "span",
    { className: "picker" },
    button("", label, () => input.click()),
    input,
  );
}

/** Offers a text or bytes as a file. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
