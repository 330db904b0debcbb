/** Turns a panel into elements. */

import { element } from '../page/dom.ts';
import type { Lettering, Outline, Panel, Spot } from './turn.ts';

function svg(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function colour(name: string | undefined): string {
  return name ? `var(--play-${name})` : 'none';
}

function shape(shape: Outline | Lettering): SVGElement {
  let made: SVGElement;
  if ('text' in shape) {
    made = svg('text', { x: shape.x, y: shape.y, 'font-size': shape.size, 'font-weight': shape.bold ? 700 : 400 });
    made.textContent = shape.text;
  } else {
    made = svg('path', { d: shape.path, 'stroke-width': shape.thickness ?? 0 });
    made.style.stroke = colour(shape.stroke);
  }
  made.style.fill = colour(shape.fill);
  return made;
}

/** Each spot's element is handed to `adopt`. */
export function drawPanel(panel: Panel, adopt: (spot: Spot, made: SVGElement) => void): HTMLElement {
  const box = element('div', 'play-panel');
  if ('words' in panel) {
    box.append(element('p', 'play-words', panel.words));
  } else {
    const picture = svg('svg', { viewBox: `0 0 ${panel.width} ${panel.height}`, width: panel.widest });
    picture.style.minWidth = `${panel.narrowest}px`;
    const shapes = picture.appendChild(svg('g', { 'aria-hidden': 'true' }));
    for (const each of panel.shapes) shapes.append(shape(each));
    for (const spot of panel.spots) {
      adopt(spot, picture.appendChild(svg('path', { d: spot.path, class: spot.isLine ? 'spot line' : 'spot' })));
    }
    box.append(element('div', 'play-picture', picture));
    if (panel.legend) box.append(element('p', 'play-label', panel.legend));
  }
  if (panel.label) box.append(element('p', 'play-label', panel.label));
  return box;
}
