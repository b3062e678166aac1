export const rulesAddress = (rules: string) => `/rules/${encodeURI(rules)}`;

export const printAddress = (rules: string) => `/print/${encodeURI(rules)}`;
