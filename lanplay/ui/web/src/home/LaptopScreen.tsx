import { useEffect, useRef, useState } from "preact/hooks";
import { Doorway } from "../screens/Doorway";
import { FinalScores } from "../screens/Farewell";
import { TableFrame } from "../screens/TableFrame";
import { isReady } from "../shown/table";
import { type LaptopParts, OnLaptop, useTable } from "../widgets/context";
import { Dialog, Dialogs } from "../widgets/Dialog";
import { useStore } from "../widgets/hooks";
import { Row } from "../widgets/Row";
import { HomePage } from "./HomePage";
import type { Laptop } from "./laptop";
import type { AtTable, Question } from "./messages";
import { Television } from "./Television";

export function LaptopScreen({ laptop }: { laptop: Laptop }) {
  const { state, gone } = useStore(laptop.told);
  if (gone) {
    return (
      <Doorway heading={gone.heading}>
        <p role="alert">{gone.text}</p>
        {gone.still_running && (
          <button class="button main" onClick={() => laptop.start()}>
            Play here
          </button>
        )}
      </Doorway>
    );
  }
  if (!state) return null;
  const { place, busy, question } = state;
  const cancel = () => laptop.tell({ t: "cancel" });
  return (
    <>
      {"visit" in place ? (
        <Table key={place.visit} laptop={laptop} seated={place} />
      ) : busy ? (
        <Doorway heading="One moment">
          <p role="status">{busy}</p>
          <button class="button" onClick={cancel}>
            Cancel
          </button>
        </Doorway>
      ) : (
        <HomePage laptop={laptop} home={place} />
      )}
      {question && <Asking key={question.id} laptop={laptop} question={question} />}
    </>
  );
}

function Table({ laptop, seated }: { laptop: Laptop; seated: AtTable }) {
  const { table } = useStore(laptop);
  if (seated.farewell) {
    return (
      <Doorway heading="The table has closed">
        {table && <FinalScores table={table} />}
        <p role="alert">{seated.farewell}</p>
        <button class="button main" onClick={() => laptop.tell({ t: "go-home" })}>
          Back to the home page
        </button>
        <button class="button quiet" onClick={() => laptop.tell({ t: "quit" })}>
          Quit
        </button>
      </Doorway>
    );
  }
  if (!isReady(table)) return null;
  const [round, verdict, passed] = seated.checked ?? [];
  const parts: LaptopParts = {
    solo: seated.solo,
    banner: <HostLost laptop={laptop} seated={seated} />,
    menu: <ForTelevision inMenu />,
    invitation: (
      <>
        <ForTelevision />
        <ForPhones laptop={laptop} addresses={seated.addresses} />
      </>
    ),
    verdictOn: (number) =>
      number === round && <p class={passed === false ? "verdict failed" : "verdict"}>{verdict}</p>,
  };
  return (
    <OnLaptop value={parts}>
      <TableFrame session={laptop} table={table} />
    </OnLaptop>
  );
}

function HostLost({ laptop, seated }: { laptop: Laptop; seated: AtTable }) {
  const { open } = useTable();
  useEffect(() => {
    if (laptop.forTelevision) open(<Television />);
    laptop.forTelevision = false;
  }, []);
  if (!seated.lost && !seated.may_take_over) return null;
  return (
    <p class="banner" role="status">
      <span>{seated.lost}</span>
      {seated.may_take_over && (
        <button class="button" onClick={() => laptop.tell({ t: "take-over" })}>
          Carry on here
        </button>
      )}
    </p>
  );
}

function ForTelevision({ inMenu }: { inMenu?: boolean }) {
  const { table, open } = useTable();
  const [label, show] = ["Show on a television", () => open(<Television />)];
  if (!table.lobby.link) return null;
  return inMenu ? (
    <Row icon="cards" label={label} leadsOn onClick={show} />
  ) : (
    <button class="button television-button" onClick={show}>
      {label}
    </button>
  );
}

function ForPhones({ laptop, addresses }: { laptop: Laptop; addresses: number | null }) {
  const { open, closeDialogs } = useTable();
  if (addresses === null) return null;
  if (!addresses) {
    return (
      <p class="problem" role="status">
        This laptop is on no network. Connect it to the Wi-Fi, and a code to scan will show here.
      </p>
    );
  }
  function tryAnother() {
    laptop.tell({ t: "next-address" });
    closeDialogs();
  }
  const advice = (
    <Dialog title="If a phone can't connect">
      <div class="asking">
        <p>
          Put it on this laptop's Wi-Fi, with mobile data off. A guest network keeps devices apart,
          but a phone's hotspot works.
        </p>
        <p>
          Let lanplay through this laptop's firewall. On Windows, tick Public as well as Private. On
          a Mac, look under System Settings, Network, Firewall.
        </p>
        <p>Turn off any VPN while you play.</p>
        {addresses > 1 && (
          <button class="button" onClick={tryAnother}>
            Try another of this laptop's addresses
          </button>
        )}
      </div>
    </Dialog>
  );
  return (
    <button class="button quiet trouble-button" onClick={() => open(advice)}>
      A phone can't connect?
    </button>
  );
}

/** It lies over any other dialog. No answer has the focus, so a key pressed twice loses nothing. */
function Asking({ laptop, question }: { laptop: Laptop; question: Question }) {
  const { id, title, text, answers, field } = question;
  const [typed, setTyped] = useState(question.typed);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.select(), []);
  const reply = (text?: string) => laptop.tell({ t: "reply", question: id, text });
  return (
    <Dialogs value={{ close: () => reply() }}>
      <Dialog title={title}>
        <form
          class="asking"
          onSubmit={(event) => {
            event.preventDefault();
            reply(typed);
          }}
        >
          <p dir="auto">{text}</p>
          {field && (
            <label class="field">
              {field}
              <input
                ref={box}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
          )}
          {answers.map((answer, index) => (
            <button
              type={field ? "submit" : "button"}
              class={index ? "button" : "button main"}
              onClick={() => field || reply(answer)}
            >
              {answer}
            </button>
          ))}
        </form>
      </Dialog>
    </Dialogs>
  );
}
