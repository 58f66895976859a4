import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTask } from "../lib/tasks";
import { classes, seatClass } from "../lib/text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import type { ChatLine, Room } from "./api";
import { type Company, keepName, ownName } from "./company";
import { NameField } from "./NameField";

const MOST_LENGTH = 500;

export function Said({ line, room }: { line: ChatLine; room: Room }) {
  if (line.by === "table") return <i>{line.text}</i>;
  const side = line.seat === null ? undefined : room.chairs[line.seat]?.side;
  return (
    <>
      <bdi class={classes(side ? "wt-seat" : "wt-tag", seatClass(line.seat))}>
        {side ? line.name || side : line.name ? `Spectator ${line.name}` : "Spectator"}
      </bdi>{" "}
      <bdi>{line.text}</bdi>
    </>
  );
}

export function Chat({ company, room }: { company: Company; room: Room }) {
  const [text, setText] = useState("");
  const [name, setName] = useState(ownName);
  const { run, error } = useTask();
  const list = useRef<HTMLOListElement>(null);
  const last = room.chat.at(-1)?.number;
  useEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [last]);
  useLayoutEffect(() => company.markRead(), [last]);
  function send(event?: Event) {
    event?.preventDefault();
    if (!text.trim()) return;
    run(async () => {
      await company.routes.say(text, name);
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    });
  }
  return (
    <section class="wt-chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it lets the keyboard scroll the chat. */}
      <ol ref={list} aria-live="polite" aria-label="Messages" tabIndex={0}>
        {room.chat.map((line) => (
          <li key={line.number} title={new Date(line.time * 1000).toLocaleString()}>
            <Said line={line} room={room} />
          </li>
        ))}
        {!last && <li class="wt-quiet">Nothing has been said. Spectators can read this too.</li>}
      </ol>
      <Problem refusal={error} />
      {room.begun && room.seat === null && (
        <NameField name={name} onInput={setName} onChange={() => keepName(name)} />
      )}
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Say something"
          maxLength={MOST_LENGTH}
          autoComplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button onClick={send}>Send</Button>
      </form>
    </section>
  );
}
