export const where = (rows, column, value) => rows.filter((row) => row[column] === value);

export const cents = (rows, column) =>
  rows.reduce((sum, row) => sum + Math.round(row[column] * 100), 0);
