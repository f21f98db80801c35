// The library's diagram, made to answer to a pointer, a finger and the keyboard.

import { term } from "./words.js";

export interface BoardListener {
  choose(point: string, isTouch: boolean): void;
  pointAt(point: string): void;
}

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Board {
  /** The one point that Tab reaches. */
  private cursor = "";

  constructor(
    private readonly frame: HTMLElement,
    listener: BoardListener,
  ) {
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      handle: (point: string, event: HTMLElementEventMap[Name]) => void,
    ): void =>
      frame.addEventListener(name, (event) => {
        const point = (event.target as Element).closest<SVGElement>("[data-point]");
        if (point) handle(nameOf(point), event);
      });

    let isTouch = false;
    on("pointerdown", (_, event) => (isTouch = event.pointerType === "touch"));
    on("click", (point) => listener.choose(point, isTouch));
    on("pointermove", (point, event) => event.pointerType !== "touch" && listener.pointAt(point));
    on("focusin", (point) => this.setCursor(point));
    on("keydown", (point, event) => {
      const arrow = ARROWS[event.key];
      if (arrow) {
        this.neighbour(point, arrow)?.focus();
        listener.pointAt(this.cursor);
      } else if (event.key === "Enter" || event.key === " ") {
        listener.choose(point, false);
      } else {
        return;
      }
      event.preventDefault();
    });
  }

  draw(svg: string, targets: string[]): void {
    const hadFocus = this.frame.contains(document.activeElement);
    this.frame.replaceChildren(parse(svg));
    for (const point of this.points()) {
      const piece = point.dataset["piece"]?.split(" ").map((part) => term(part)) ?? [];
      const isTarget = targets.includes(nameOf(point));
      point.setAttribute("role", "button");
      point.setAttribute("aria-label", [nameOf(point), ...piece, isTarget ? "●" : ""].join(" "));
      point.classList.toggle("target", isTarget);
      if (isTarget) point.append(ring(piece.length > 0 ? 44 : 22, "spot"));
      point.append(ring(47, "cursor"));
    }
    const cursor = this.setCursor(this.cursor);
    if (hadFocus) cursor?.focus({ preventScroll: true });
  }

  /** Changes the arrows alone, so that the point under the pointer stays where it is. */
  drawMarks(svg: string): void {
    const marks = parse(svg).querySelector(".marks");
    if (marks) this.frame.querySelector(".marks")?.replaceWith(marks);
  }

  private points(): SVGGElement[] {
    return [...this.frame.querySelectorAll<SVGGElement>("[data-point]")];
  }

  private setCursor(name: string): SVGGElement | undefined {
    const points = this.points();
    const cursor = points.find((point) => nameOf(point) === name) ?? points[0];
    for (const point of points) point.tabIndex = point === cursor ? 0 : -1;
    this.cursor = cursor ? nameOf(cursor) : "";
    return cursor;
  }

  /** The nearest point that way. Straying to the side counts for more than going ahead. */
  private neighbour(name: string, [x, y]: [number, number]): SVGGElement | undefined {
    const points = this.points();
    const origin = points.find((point) => nameOf(point) === name);
    if (!origin) return undefined;
    const cost = (point: SVGGElement): number => {
      const [dx, dy] = [placeOf(point).e - placeOf(origin).e, placeOf(point).f - placeOf(origin).f];
      const [ahead, aside] = [dx * x + dy * y, dx * y - dy * x];
      // Between two that are as near, up and down choose opposite sides, and so undo each other.
      return ahead > 1 ? ahead + 0.7 * Math.abs(aside) + Math.sign(aside) * 2 : Infinity;
    };
    const nearest = points.reduce((best, point) => (cost(point) < cost(best) ? point : best));
    return cost(nearest) < Infinity ? nearest : undefined;
  }
}

function nameOf(point: SVGElement): string {
  return point.dataset["point"] ?? "";
}

function placeOf(point: SVGGElement): DOMMatrix {
  return point.transform.baseVal.getItem(0).matrix;
}

function parse(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

function ring(radius: number, className: string): SVGCircleElement {
  const circle = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  circle.setAttribute("r", String(radius));
  circle.classList.add(className);
  return circle;
}
