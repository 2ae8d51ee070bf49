/** The layers and sublayers of CR 613.1 and 613.4, in order, as bits. */
export enum Layer {
  Copy = 1 << 0,
  Control = 1 << 1,
  Type = 1 << 2,
  Color = 1 << 3,
  Ability = 1 << 4,
  Define = 1 << 5,
  Base = 1 << 6,
  Boost = 1 << 7,
  Switch = 1 << 8,
  /** CR 613.1c. It comes right after copy effects, since both decide which static abilities there are. */
  Text = 1 << 9,
}
