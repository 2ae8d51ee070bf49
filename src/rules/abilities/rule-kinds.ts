/** The ways in which a continuous effect can change the rules, as bits. */
export enum RuleKind {
  CantAttack = 1 << 0,
  CantBlock = 1 << 1,
  CantBeBlocked = 1 << 2,
  MostBlockers = 1 << 3,
  MustAttack = 1 << 4,
  MustBlock = 1 << 5,
  MustBeBlocked = 1 << 6,
  AssignsToughness = 1 << 7,
  Cost = 1 << 8,
  Flash = 1 << 9,
  Permit = 1 << 10,
  ExtraLands = 1 << 11,
  TriggerAgain = 1 << 12,
  CantAttackAlone = 1 << 13,
  Unpreventable = 1 << 14,
  /** Any of the rarer rules, which are then told apart by name. */
  Named = 1 << 15,
  NoTrigger = 1 << 16,
}
