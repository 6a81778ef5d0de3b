/**
 * Columns, as ojs_define sends a table, into rows. Quarto's own is inside its runtime. As there,
 * a missing value becomes undefined, and a row with no values is left out.
 * @param {Record<string, unknown[]>} table
 */
export function transpose(table) {
  const columns = Object.entries(table);
  const rows = Array.from(columns[0]?.[1] ?? [], (_, index) =>
    columns.map(([name, values]) => [name, values[index] ?? undefined]),
  );
  return rows.filter((row) => row.some(([, value]) => value !== undefined)).map(Object.fromEntries);
}
