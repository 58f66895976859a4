/** The keys that a scene gives to its hotspots. */

import type { Hotspot, Scene, SceneNode } from "../api/types";

/** The table has its own use for these. */
const RESERVED = /^[\dfmru+=?\s-]$/i;

/** By key. The first hotspot to ask for a key has it. */
export function shortcutsOf(scene: Scene) {
  const found = new Map<string, Hotspot>();
  function visit(node: SceneNode) {
    if (node.type !== "group") return;
    const { hotspot, children } = node;
    if (hotspot?.key?.length === 1 && !RESERVED.test(hotspot.key) && !found.has(hotspot.key))
      found.set(hotspot.key, hotspot);
    children.forEach(visit);
  }
  [...scene.nodes, ...(scene.measured?.dock ?? [])].forEach(visit);
  return found;
}

/** A capital that has no use of its own stands for its small letter, as under Caps Lock. */
export function shortcutFor(scene: Scene, key: string) {
  const shortcuts = shortcutsOf(scene);
  return shortcuts.get(key) ?? shortcuts.get(key.toLowerCase());
}
