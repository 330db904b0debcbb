import { encode } from 'fast-png';
import type { Surface } from './core.ts';

export function surface(width: number, height: number): Surface {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new RangeError('out of memory');
  return context;
}

export function image(width: number, colours: ArrayLike<number>): Surface {
  const pixels = new ImageData(width, colours.length / width);
  const view = new DataView(pixels.data.buffer);
  Array.from(colours).forEach((colour, i) => view.setUint32(4 * i, (colour << 8) | 0xff));
  const context = surface(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return context;
}

/** A canvas has an encoder of its own, but that must be waited for. */
export function png(context: Surface): Int8Array {
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return new Int8Array(encode({ width, height, data }));
}
