import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ProfileDialog } from "../dialogs/Profile";
import { WelcomeFan } from "../screens/Doorway";
import { explain } from "../session/explain";
import { LONGEST_NAME } from "../session/profile";
import { useProfile } from "../widgets/context";
import { Dialogs } from "../widgets/Dialog";
import { IconButton } from "../widgets/Icon";
import { Row } from "../widgets/Row";
import type { GuestMessage } from "../wire/messages";
import { History } from "./History";
import type { Laptop } from "./laptop";
import type { Home, Listed } from "./messages";
import { ChooseForTelevision } from "./Television";

const LEVELS = { easy: "Easy", normal: "Normal", hard: "Hard", teach: "Teach me" };

export function HomePage({ laptop, home }: { laptop: Laptop; home: Home }) {
  const { name } = useProfile();
  const [dialog, setDialog] = useState<"history" | "profile" | "television">();
  const [problem, setProblem] = useState<[about: string, sentence: string]>();
  const [code, setCode] = useState("");
  const [game, setGame] = useState(home.games[0]?.[0]);
  const [level, setLevel] = useState("normal");

  /** A refusal is shown in the panel that it is `about`. */
  function go(about: string, command: GuestMessage) {
    setProblem(undefined);
    laptop.request(command).catch((error: unknown) => setProblem([about, explain(error).sentence]));
  }
  const panel = (title: string, children: ComponentChildren) => (
    <section class="panel">
      <h2>{title}</h2>
      {children}
      {problem?.[0] === title && (
        <p class="problem" role="alert">
          {problem[1]}
        </p>
      )}
    </section>
  );
  const rows = (about: string, tables: Listed[]) =>
    tables.map(({ title, about: detail, command, give_up }) => (
      <div class="listed" key={JSON.stringify(command)}>
        <Row label={title} detail={detail} leadsOn onClick={() => go(about, command)} />
        {give_up && (
          <IconButton icon="close" label={`Give up ${title}`} onClick={() => go(about, give_up)} />
        )}
      </div>
    ));
  const solo = { t: "solo", game, ...(level === "teach" ? { teach: true } : { level }) };

  return (
    <main class="home scrolls">
      <header>
        <WelcomeFan />
        <div>
          <h1>lanplay</h1>
          <p>Cards with the people around you</p>
        </div>
      </header>
      <div class="panels">
        {panel(
          "Host",
          <>
            <p>The others scan a code with their phones, on the same Wi-Fi.</p>
            <label class="field">
              Your name
              <input
                value={name}
                maxLength={LONGEST_NAME}
                dir="auto"
                spellcheck={false}
                onInput={(event) => laptop.profile.change({ name: event.currentTarget.value })}
              />
            </label>
            <button class="button main" onClick={() => go("Host", { t: "host" })}>
              Host a table
            </button>
            {home.unfinished.length > 0 && <h3>Unfinished</h3>}
            {rows("Host", home.unfinished)}
            {home.earlier.length > 0 && (
              <details>
                <summary>Earlier tables</summary>
                {rows("Host", home.earlier)}
              </details>
            )}
          </>,
        )}
        {panel(
          "Join",
          <>
            <p>Someone else is hosting. Choose their table, or type its code.</p>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                go("Join", { t: "join-table", code });
              }}
            >
              <label class="field">
                Room code
                <input
                  value={code}
                  placeholder="Eight digits, on the host's screen"
                  autocomplete="off"
                  onInput={(event) => setCode(event.currentTarget.value)}
                />
              </label>
              <button class="button">Join by code</button>
            </form>
            <h3>Tables nearby</h3>
            <div aria-live="polite">
              {rows("Join", home.nearby)}
              {home.remark && <small>{home.remark}</small>}
            </div>
          </>,
        )}
        {panel(
          "On your own",
          <>
            <p>Practise or learn a game, with no network and nobody waiting.</p>
            <label class="field">
              Game
              <select value={game} onChange={(event) => setGame(event.currentTarget.value)}>
                {home.games.map(([value, title]) => (
                  <option value={value}>{title}</option>
                ))}
              </select>
            </label>
            <label class="field">
              Level
              <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
                {Object.entries(LEVELS).map(([value, title]) => (
                  <option value={value}>{title}</option>
                ))}
              </select>
            </label>
            <button class="button" onClick={() => go("On your own", solo)}>
              Play against bots
            </button>
          </>,
        )}
      </div>
      <nav class="buttons">
        <button class="button" onClick={() => setDialog("history")}>
          History
        </button>
        <button class="button" onClick={() => setDialog("profile")}>
          Profile
        </button>
        <button class="button" onClick={() => setDialog("television")}>
          Show on a television
        </button>
        <button class="button" onClick={() => laptop.tell({ t: "quit" })}>
          Quit
        </button>
      </nav>
      <Dialogs value={{ close: () => setDialog(undefined) }}>
        {dialog === "history" && <History laptop={laptop} />}
        {dialog === "profile" && <ProfileDialog />}
        {dialog === "television" && <ChooseForTelevision laptop={laptop} nearby={home.nearby} />}
      </Dialogs>
    </main>
  );
}
