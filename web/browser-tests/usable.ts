import type { Page } from "@playwright/test";

/** Whatever on the screen a finger could not hit or an eye could not read. */
export const faultsOf = (page: Page) => page.evaluate(findFaults);

function findFaults(): string[] {
  const faults = new Set<string>();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const note = (element: Element, fault: string) =>
    faults.add(
      `${element.tagName}.${element.getAttribute("class") ?? ""} "${(element.getAttribute("aria-label") ?? element.textContent ?? "").slice(0, 30)}" ${fault}`,
    );

  function ancestry(element: Element): Element[] {
    return element.parentElement && element !== root ? [element, ...ancestry(element.parentElement)] : [element];
  }

  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("[inert]") &&
    ancestry(element).every((outer) => getComputedStyle(outer).clipPath === "none");

  /** Lists and dialogs are plainly there to be scrolled. Anything else must show all that it holds. */
  const scrolls = (element: Element) => element.matches(".moves, .side, dialog");

  function checkUncut(element: Element, box: DOMRect) {
    // A player's name or a long line may end in dots.
    const isLong = (element.textContent ?? "").length > 9;
    if (getComputedStyle(element).textOverflow === "ellipsis" && isLong && element.clientWidth >= 36) return;
    if (box.left < -1 || box.right > innerWidth + 1) note(element, "is off the side of the screen");
    for (const outer of ancestry(element)) {
      if (scrolls(outer)) return;
      const style = getComputedStyle(outer);
      const frame = outer.getBoundingClientRect();
      const cutAcross = style.overflowX !== "visible" && (box.left < frame.left - 1 || box.right > frame.right + 1);
      const cutDown = style.overflowY !== "visible" && (box.top < frame.top - 3 || box.bottom > frame.bottom + 3);
      if (cutAcross || cutDown) note(element, `is cut off by .${outer.className}`);
    }
  }

  function checkText(text: Text, element: Element) {
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (element instanceof SVGGraphicsElement) {
      // Small pictures are only looked at; the board that is played on must be read.
      if (element.closest(".board") && size * (element.getScreenCTM()?.a ?? 1) < 11)
        faults.add("The board's figures are too small to read");
      return;
    }
    if (size < 12) note(element, "is too small to read");
    checkUncut(element, box);
    const frame = element.closest(".pill, .primary, .card, .segment, .caption, .coach, .players > li");
    const { left, right, top, bottom } = frame?.getBoundingClientRect() ?? box;
    const spills = box.left < left - 1 || box.right > right + 1 || box.top < top - 4 || box.bottom > bottom + 4;
    if (spills && getComputedStyle(element).textOverflow !== "ellipsis") note(element, "spills out of its frame");
  }

  function checkHit(control: Element) {
    const target = (control.matches("input") && control.closest("label")) || control;
    target.scrollIntoView({ block: "center" });
    const box = target.getBoundingClientRect();
    // A board or a list of moves has no room for more.
    const least = control.matches(".pit, .way, .moves *, .best-lines *") ? 24 : 44;
    if (Math.min(box.width, box.height) < least - 0.5) note(control, `is only ${box.width | 0} x ${box.height | 0}`);
    const reach = { x: Math.min(box.width / 4, 40), y: Math.min(box.height / 4, 40) };
    for (const [across = 0, down = 0] of [
      [0, 0],
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ]) {
      const hit = document.elementFromPoint(
        box.x + box.width / 2 + across * reach.x,
        box.y + box.height / 2 + down * reach.y,
      );
      const isArrowOverPit = control.matches(".pit") && hit?.closest(".way");
      if (!target.contains(hit) && !isArrowOverPit)
        note(control, `is covered by ${hit?.tagName}.${hit?.getAttribute("class")}`);
    }
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.add("The page scrolls sideways");
  if (document.querySelector(".screen.playing") && scrollHeight > innerHeight) faults.add("The game scrolls");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (element && text.data.trim() && !element.closest("select, textarea") && isShown(element))
      checkText(text, element);
  }
  for (const name of root.querySelectorAll(".players > li > strong")) {
    const [own, badge] = [name, name.parentElement ?? name].map((element) => element.getBoundingClientRect());
    if (own && badge && own.top + own.bottom > badge.top + badge.bottom + 6) note(name, "has slipped down its badge");
  }
  const controls = [...root.querySelectorAll("a, button, input, select, textarea, summary")].filter(isShown);
  if (controls.length === 0) faults.add("There is no control at all");
  for (const control of controls) checkUncut(control.parentElement ?? control, control.getBoundingClientRect());
  for (const control of controls) checkHit(control);
  for (const scroller of [document.documentElement, ...document.querySelectorAll(".side, dialog")])
    scroller.scrollTop = 0;
  return [...faults];
}
