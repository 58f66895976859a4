import { useEffect, useState } from "preact/hooks";

export const links = {
  home: "#/",
  setup: (title: string) => `#/new/${title}`,
  rules: (title: string) => `#/rules/${title}`,
  table: (game: string) => `#/play/${game}`,
  replay: (game: string) => `#/replay/${game}`,
};

export function go(link: string) {
  location.hash = link;
}

/** The page's name and its one argument, from an address such as `#/play/1f3a`. */
export function useRoute(): [page: string, id: string] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const changed = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  const [, page = "", id = ""] = hash.split("/");
  return [page, id];
}

export function usePageTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · wartable` : "wartable";
  }, [title]);
}
