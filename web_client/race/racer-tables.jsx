// Other racers' live tables, where the room lets me see them.

import { useLayoutEffect, useState } from "preact/hooks";
import { rulesOf } from "../game/rules.js";
import { useApp, useRoom } from "../state/hooks.js";
import { SideTable } from "./card-table.jsx";

/** @import { Table } from "../net/messages.js" */

/**
 * The racers' tables by seat. The server sends them only while this hook is in use. Only one
 * component may use it at a time.
 * @param {string | undefined} race
 */
export function useTables(race) {
  const { socket, session } = useApp();
  const entry = session.entry.value;
  const [tables, setTables] = useState(/** @type {Map<number, Table>} */ (new Map()));
  useLayoutEffect(() => {
    const stop = socket.on("tables", (message) => {
      if (message.race !== race) return;
      const changed = message.tables.map(({ seat, table }) => /** @type {const} */ ([seat, table]));
      setTables((known) => new Map([...known, ...changed]));
    });
    socket.send({ t: "show_tables", show: true });
    return () => {
      stop();
      socket.send({ t: "show_tables", show: false });
    };
  }, [race, entry]);
  useLayoutEffect(() => () => setTables(new Map()), [race]);
  return tables;
}

/** One racer's table, or nothing where tables are hidden. @param {{ seat: number }} props */
export function RacerTable({ seat }) {
  const race = useRoom()?.race;
  const table = useTables(race?.id).get(seat);
  return table ? <SideTable key={seat} table={table} rules={rulesOf(race?.options)} /> : null;
}
