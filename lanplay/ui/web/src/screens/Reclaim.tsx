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

export function AwaitingAnswer({ session, answerer }: { session: Session; answerer: string }) {
  return (
    <Doorway heading="Nearly there">
      <p role="status">
        {answerer
          ? `Waiting for ${answerer} to let you back in.`
          : "Waiting for a player who can let you back in. None is at the table now."}
      </p>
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
  return (
    <div class="banner claim" role="alert">
      <span>{claim.text}</span>
      <div class="buttons">
        <button class="button" onClick={() => void request(claim.deny)}>
          Deny
        </button>
        <button class="button" onClick={() => void request(claim.allow)}>
          Allow
        </button>
      </div>
    </div>
  );
}
