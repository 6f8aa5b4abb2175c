// Redraws a board that the server drew, and moves the players' hands over it. It knows no rule.
"use strict";

/** @typedef {[x: number, y: number, radius: number, countX: number, countY: number]} Hollow */
/** @typedef {[side: number, from: number | null, to: number | null, count: number]} Transfer */
/** @typedef {{ at: number, held: number } | null} Hand */

/* exported Board */
class Board {
  /**
   * @param {SVGSVGElement} svg
   * @param {Hollow[]} plan
   */
  constructor(svg, plan) {
    this.svg = svg;
    this.plan = plan;
    svg.querySelectorAll("polyline, text, .ring").forEach((drawn) => drawn.remove());
    this.rings = Board.add(svg, "g");
    this.piles = plan.map(([, , , x, y]) => ({
      count: -1,
      shells: Board.add(svg, "polyline"),
      text: Board.add(svg, "text", { class: "count", x, y }),
    }));
    this.hands = ["south", "north"].map((side) => {
      const hand = Board.add(svg, "g", { class: `hand ${side}`, visibility: "hidden" });
      Board.add(hand, "circle", { r: 30 });
      return { hand, text: Board.add(hand, "text") };
    });
  }

  /**
   * @param {Element} parent
   * @param {string} name
   * @param {Record<string, string | number>} [attributes]
   */
  static add(parent, name, attributes = {}) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    return parent.appendChild(element);
  }

  /**
   * The counts on a board that the server drew. A burnt pit has none.
   * @param {Element} drawn
   */
  static countsOf(drawn) {
    return [...drawn.querySelectorAll(".count")].map(({ textContent }) => (textContent ? Number(textContent) : null));
  }

  /**
   * Lays counters as the server does.
   * @param {Hollow} hollow
   * @param {number} count
   */
  static spiral([x, y, radius], count) {
    const spacing = Math.min((radius - 13) / Math.sqrt(Math.max(count, 1)), 10.5);
    const order = [...Array(count).keys()].sort((a, b) => ((a ** 3 * 31) % 101) - ((b ** 3 * 31) % 101));
    const points = order.map((index) => {
      const reach = spacing * Math.sqrt(index + (count > 1 ? 0.5 : 0));
      const angle = index * 2.399963 + x + y;
      return `${x + Math.trunc(reach * Math.cos(angle))} ${y + Math.trunc(reach * Math.sin(angle))} `;
    });
    return points.join("").repeat(count === 1 ? 2 : 1);
  }

  /**
   * The board in mid-move.
   * @param {(number | null)[]} before
   * @param {Transfer[][]} ticks Those that have been played since.
   */
  drawSowing(before, ticks) {
    const counts = [...before];
    /** @type {Hand[]} */
    const hands = [];
    ticks.forEach((transfers, index) => {
      // An empty hand stays for the tick of its last drop, and then leaves.
      if (index > 0) hands.forEach((hand, side) => (hands[side] = hand?.held ? hand : null));
      for (const [side, from, to, count] of transfers) {
        if (from !== null) counts[from] = Number(counts[from]) - count;
        if (to !== null) counts[to] = Number(counts[to]) + count;
        if (to === null && from !== null) hands[side] = { at: from, held: count };
        if (from === null && to !== null) hands[side] = { at: to, held: Number(hands[side]?.held) - count };
      }
    });
    this.draw(counts, hands, []);
  }

  /**
   * @param {(number | null)[]} counts
   * @param {Hand[]} hands
   * @param {Element[]} rings
   */
  draw(counts, hands, rings) {
    this.piles.forEach((pile, index) => {
      const count = counts[index];
      if (count === null || count === pile.count) return;
      pile.count = count;
      pile.shells.setAttribute("points", Board.spiral(this.plan[index], count));
      pile.text.textContent = String(count);
    });
    this.hands.forEach(({ hand, text }, side) => {
      const now = hands[side];
      // A hand that has just appeared must not glide in from where it last was.
      hand.classList.toggle("gliding", hand.getAttribute("visibility") === "visible");
      hand.setAttribute("visibility", now ? "visible" : "hidden");
      if (!now) return;
      const [x, y] = this.plan[now.at];
      const aside = side === 0 ? 30 : -30;
      hand.style.transform = `translate(${x + aside}px, ${y + aside}px)`;
      // It may have been lifted before these ticks began.
      text.textContent = Number.isNaN(now.held) ? "" : String(now.held);
    });
    this.rings.textContent = "";
    this.rings.append(...rings.map((ring) => ring.cloneNode()));
  }
}
