import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { loadGuest } from "./art";

/** The game in whose style the page is shown in place of its own, if there is one. */
export const Costume = createContext({ guest: "", wear: (_guest: string) => {} });

/** Dresses the page for a scene. False until that scene can be drawn. */
export function useCostume(wanted = "") {
  const { guest, wear } = useContext(Costume);
  useLayoutEffect(() => {
    if (!wanted) return;
    let needed = true;
    loadGuest(wanted).then(() => needed && wear(wanted));
    return () => {
      needed = false;
      wear("");
    };
  }, [wanted]);
  return guest === wanted;
}
