/** Graph layout by elkjs, which is the JVM's ELK compiled to JavaScript. */

import type { ElkNode } from 'elkjs';
import { Worker } from 'elkjs/lib/elk-worker.min.js';
import type { Host } from './core.ts';

const elk = new Worker();
elk.onmessage = () => undefined;
elk.dispatcher.dispatch({ data: { cmd: 'register', algorithms: ['layered'] } });

function pairs<T>(items: ArrayLike<T>): [T, T][] {
  return Array.from({ length: items.length / 2 }, (_, i) => [items[2 * i], items[2 * i + 1]] as [T, T]);
}

export const layOut: Host['layOut'] = (options, sizes, arcs, first) => {
  const graph: ElkNode = {
    id: 'graph',
    layoutOptions: Object.fromEntries(
      [['algorithm', 'layered'] as const, ...pairs(options)].map(([name, value]) => [`org.eclipse.elk.${name}`, value]),
    ),
    children: pairs(sizes).map(([width, height], i) => ({
      id: `v${i}`,
      width,
      height,
      layoutOptions: i === first ? { 'org.eclipse.elk.layered.layering.layerConstraint': 'FIRST' } : undefined,
    })),
    edges: pairs(arcs).map(([from, to], i) => ({ id: `a${i}`, sources: [`v${from}`], targets: [`v${to}`] })),
  };
  elk.dispatcher.dispatch({ data: { cmd: 'layout', graph, layoutOptions: {}, options: {} } });
  return {
    width: graph.width ?? 0,
    height: graph.height ?? 0,
    corner: (vertex) => [graph.children?.[vertex]?.x ?? 0, graph.children?.[vertex]?.y ?? 0],
    course: (arc) =>
      (graph.edges?.[arc]?.sections ?? [])
        .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
        .flatMap(({ x, y }) => [x, y]),
  };
};
