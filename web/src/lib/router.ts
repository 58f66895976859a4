import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export const links = {
  home: "#/",
  setup: (title: string) => `#/new/${title}`,
  rules: (title: string) => `#/rules/${title}`,
  builder: (title: string) => `#/build/${title}`,
  builderForSeat: (title: string, seat: number, lab = false) =>
    `#/build/${title}/${lab ? "lab" : "seat"}/${seat + 1}`,
  builderForRoom: (title: string, game: string, seat: number) =>
    `#/build/${title}/room/${seat + 1}/${game}`,
  sharedForce: (title: string, packed: string) => `#/build/${title}/force/${packed}`,
  odds: (title: string, query = "") => `#/odds/${title}${query && `/${query}`}`,
  lab: (title: string, job = "") => `#/lab/${title}${job && `/${job}`}`,
  editor: (title: string) => `#/edit/${title}`,
  table: (game: string) => `#/play/${game}`,
  companion: (game: string, token: string) => `#/table/${game}/${token}`,
  review: (game: string) => `#/review/${game}`,
  replay: (game: string) => `#/replay/${game}`,
};

export function go(link: string) {
  location.hash = link;
}

/** The page's name and its arguments, from an address such as `#/play/1f3a`. */
export function useRoute(): [page: string, id: string, ...rest: string[]] {
  const [hash, setHash] = useState(location.hash);
  // An ordinary effect waits for the first paint, and would miss a link followed before that.
  useLayoutEffect(() => {
    const changed = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  const [, page = "", id = "", ...rest] = hash.split("/");
  return [page, id, ...rest];
}

export function usePageTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · wartable` : "wartable";
  }, [title]);
}
