export const bankStatements = ``;
