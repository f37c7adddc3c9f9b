import type { Session } from "../session/session";
import { useTable } from "../widgets/context";
import { Doorway } from "./Doorway";

interface AreYouProps {
  name: string;
  yes: () => void;
  no: () => void;
}

/** For someone who joins under the name of a player who is not here. */
export function AreYou({ name, yes, no }: AreYouProps) {
  return (
    <Doorway heading={`Are you ${name}?`}>
      <p role="status">
        <bdi>{name}</bdi> was at this table, and is not here now. The seat and score are kept.
      </p>
      <button class="button main" onClick={yes}>
        Yes, take my seat back
      </button>
      <button class="button" onClick={no}>
        No, I am someone else
      </button>
    </Doorway>
  );
}

export function AwaitingAnswer({ session }: { session: Session }) {
  const { claim, problem } = session.value;
  return (
    <Doorway heading="Nearly there">
      <p role="status">
        {claim?.answerer ? (
          `Waiting for ${claim.answerer} to let you back in.`
        ) : (
          <>
            Whoever is at the host's laptop can let you back in, by typing{" "}
            <b>
              allow <bdi>{claim?.seat.name}</bdi>
            </b>{" "}
            there.
          </>
        )}
      </p>
      {problem && <p role="alert">{problem.sentence}</p>}
      <button class="button" onClick={() => session.stopJoining()}>
        Cancel
      </button>
    </Doorway>
  );
}

/** The oldest claim that is for this player to answer. */
export function ClaimBanner() {
  const { table, online, request } = useTable();
  const claim = table.lobby.claims?.[0];
  if (!claim || !online) return null;
  const [text, allow, deny] = claim;
  return (
    <div key={text} class="banner claim" role="alert">
      <span>{text}</span>
      <div class="buttons">
        <button class="button" onClick={() => void request(deny)}>
          Deny
        </button>
        <button class="button" onClick={() => void request(allow)}>
          Allow
        </button>
      </div>
    </div>
  );
}
