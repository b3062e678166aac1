const WIDTH = 1600;
const STYLED =
  "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity stop-color font-family font-size font-style font-weight text-anchor".split(
    " ",
  );

/** A PNG of a drawing that is on the page. */
export async function photograph(drawing: SVGSVGElement): Promise<Blob> {
  const { width, height } = drawing.viewBox.baseVal;
  const copy = selfContained(drawing);
  copy.prepend(...[...document.querySelectorAll(".paints > *")].map(selfContained));

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(WIDTH, Math.round((WIDTH * height) / width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** An image cannot see the page's style sheets, so what they say becomes attributes. */
function selfContained(original: Element): Element {
  const copy = original.cloneNode(true) as Element;
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [nth, element] of [original, ...original.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(element);
    for (const name of STYLED) copies[nth]?.setAttribute(name, style.getPropertyValue(name));
  }
  return copy;
}
