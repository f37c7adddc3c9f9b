import { useEffect } from "preact/hooks";
import { useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";

export function FamilyRecord({ title }: { title: string }) {
  const { table, request } = useTable();
  useEffect(() => void request({ t: "record" }), []);
  return (
    <Dialog title={title}>
      <ul class="rules">
        {table.record?.map((line) => (
          <li dir="auto">{line}</li>
        ))}
      </ul>
    </Dialog>
  );
}
