// A game in the fragment of an address, which no server sees.

import type { Link } from "./protocol.js";

export function toFragment({ game, position, moves }: Link): string {
  const fields = new URLSearchParams({ game });
  if (position !== null) fields.set("position", position);
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  return `#${fields}`;
}

export function fromAddress(address: string): Link {
  const fields = new URLSearchParams(address.slice(address.indexOf("#") + 1));
  return {
    game: fields.get("game") ?? "",
    position: fields.get("position"),
    moves: (fields.get("moves") ?? "").split(/\s+/).filter((move) => move !== ""),
  };
}
