let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** Sites switch theme in many ways, but in all of them light text means a dark page. */
export function themeAround(element: Element): 'light' | 'dark' {
  // Painting the colour is the one way to read every CSS colour syntax.
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) return 'light';
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? 'dark' : 'light';
}
