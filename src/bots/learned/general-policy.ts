export const GENERAL_POLICY: Record<string, number> = {};
