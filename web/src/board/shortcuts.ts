/** A scene's hotspots, and the keys that it gives them. */

import type { Hotspot, Scene, SceneNode } from "../api/types";

/** The table has its own use for these. */
const RESERVED = /^[\dfmrsu+=?\s-]$/i;

export const hotspotsIn = (nodes: SceneNode[]): Hotspot[] =>
  nodes.flatMap((node) =>
    node.type === "group" ? [node.hotspot ?? [], hotspotsIn(node.children)].flat() : [],
  );

/** By key. The first hotspot to ask for a key has it. */
export function shortcutsOf({ nodes, measured }: Scene) {
  const found = new Map<string, Hotspot>();
  for (const hotspot of hotspotsIn([...nodes, ...(measured?.dock ?? [])])) {
    const { key = "" } = hotspot;
    if (key.length === 1 && !RESERVED.test(key) && !found.has(key)) found.set(key, hotspot);
  }
  return found;
}

/** A capital that has no use of its own stands for its small letter, as under Caps Lock. */
export function shortcutFor(scene: Scene, key: string) {
  const shortcuts = shortcutsOf(scene);
  return shortcuts.get(key) ?? shortcuts.get(key.toLowerCase());
}
