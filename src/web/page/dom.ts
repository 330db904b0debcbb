/** Builds elements. A string always becomes text, so nothing in a script can become markup. */

type Child = Node | string;

export type Icon = 'run' | 'close' | 'save' | 'copy' | 'rename' | 'remove';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** An element of `index.html`. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${kind.name} #${id}`);
  return found;
}

export function button(className: string, press: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', className, ...children);
  made.addEventListener('click', press);
  return made;
}

export function icon(name: Icon): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#icon-${name}`);
  return svg;
}

export function iconButton(name: Icon, label: string, press: () => void): HTMLButtonElement {
  const made = button('button quiet small glyph', press, icon(name));
  made.title = label;
  made.setAttribute('aria-label', label);
  return made;
}

/** Lets wide content scroll sideways. It is a stop for the Tab key only while there is something to scroll. */
export function scroller(label: string, content: Element): HTMLElement {
  const box = element('div', 'scroller', content);
  box.setAttribute('role', 'group');
  box.setAttribute('aria-label', label);
  const markEdge = () => box.classList.toggle('goes-on', box.scrollLeft + box.clientWidth < box.scrollWidth - 2);
  box.addEventListener('scroll', markEdge);
  const observer = new ResizeObserver(() => {
    if (!box.isConnected) observer.disconnect();
    box.tabIndex = box.scrollWidth > box.clientWidth ? 0 : -1;
    markEdge();
  });
  observer.observe(box);
  observer.observe(content);
  return box;
}

/** As an image, an SVG file can run no script and load nothing. */
export function svgImage(svg: string, description: string): HTMLImageElement {
  const image = element('img');
  image.alt = description;
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  const release = () => URL.revokeObjectURL(image.src);
  image.decode().then(release, release);
  return image;
}
