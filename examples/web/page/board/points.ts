// The points of the library's SVG.

export function pointsIn(frame: Element): SVGGElement[] {
  return [...frame.querySelectorAll<SVGGElement>("[data-point]")];
}

export function pointAround(target: EventTarget | null): SVGGElement | null {
  return target instanceof Element ? target.closest<SVGGElement>("[data-point]") : null;
}

export function nameOf(point: SVGElement): string {
  return point.dataset["point"] ?? "";
}

/** Whether a point is a pocket, as `N@` is. */
export function isPocket(name: string): boolean {
  return name.endsWith("@");
}

export function placeOf(point: SVGGElement): { x: number; y: number } {
  const { e, f } = point.transform.baseVal.getItem(0).matrix;
  return { x: e, y: f };
}

/** A copy of what stands on a point, without the point's own number or a pocket's count. */
export function pieceOf(point: SVGGElement): Node[] {
  return [...point.querySelectorAll(":scope > :not(:first-child, text, .count)")].map((part) =>
    part.cloneNode(true),
  );
}

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
