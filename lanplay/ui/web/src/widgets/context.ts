import { createContext, type Context, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Device } from "../session/device";
import type { Answers } from "../shown/documents";
import type { Picker } from "../session/picker";
import type { Profile } from "../session/profile";
import type { Store } from "../session/store";
import type { ReadyTable } from "../shown/table";
import type { Caution } from "../wire/errors";
import type { GuestMessage } from "../wire/messages";
import { useStore } from "./hooks";

/** What outlasts the chat dialog. */
export interface ChatBox {
  draft: string;
  /** The same for each try at sending one draft, so that the table hears it once. */
  token?: Uint8Array;
  /** The number of the last line that has been seen. */
  read: number;
}

export type Reply = "yes" | "no" | "instead";

/** What every screen and dialog at a table can see and do. */
export interface TableContext {
  /** With nothing private in it, while the player's hand is covered. */
  table: ReadyTable;
  /** Whether the table waits for this player, though their hand may be covered. */
  myTurn: boolean;
  /** Someone's turn has waited so long that they are called by name. */
  overdue: boolean;
  /** Connected, or most likely about to be again, so that a tap is worth keeping. */
  online: boolean;
  /** Whether it was granted. If not, the player thought better of it, or has been told why. */
  request: (message: GuestMessage) => Promise<boolean>;
  /** A request that is answered with a document. */
  ask: <Kind extends keyof Answers>(
    kind: Kind,
    about: object,
  ) => Promise<Answers[Kind] | undefined>;
  confirm: (caution: Caution) => Promise<Reply>;
  pick: Picker["pick"];
  /** Shows a dialog, over any that is open. */
  open: (dialog: VNode) => void;
  closeDialogs: () => void;
  chatBox: Store<ChatBox>;
}

/** What a laptop's own page adds to the table's screens. */
export interface LaptopParts {
  solo: boolean;
  banner: VNode;
  menu: VNode;
  invitation: VNode;
  verdictOn: (round: number) => VNode | false;
}

export const OnLaptop = createContext<LaptopParts | undefined>(undefined);
export const useLaptop = () => useContext(OnLaptop);
export const AtTable = createContext<TableContext | null>(null);
export const OnDevice = createContext<Device | null>(null);

export const useTable = () => useProvided(AtTable);
export const useProfileStore = () => useDevice().value.shown.profile;

export function useDevice(): Device {
  const device = useProvided(OnDevice);
  useStore(device);
  return device;
}

function useProvided<T>(context: Context<T | null>): T {
  const value = useContext(context);
  if (!value) throw new Error("used outside its provider");
  return value;
}

export function useProfile(): Profile {
  return useStore(useProfileStore());
}
