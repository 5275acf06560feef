things:
  letter:
    name: the engineer’s letter
    aka: [letter, warning, message, note]
    description: One sheet, in pencil, addressed to President Dayer at Sembrey.
    key: true
    uses:
      - text: >-
          “16 June, 8 a.m. The dam is undermined and will fail by midnight. Whatever has been done to the
          river, no street in Sembrey is safe. Everyone must go up a hundred steps. I said in my last that
          you had a week. I was wrong. Rentsch.”
  hatch_key:
    name: the hatch key
    aka: [key, iron key]
    description: New, and still warm from being held.
    at: dayer
    key: true
  signed_act:
    name: the act of admission
    aka: [act, deed, signed act]
    description: Sixty-one names, the seal of Sembrey, and a signature that goes through the paper.
    key: true
  whistle:
    name: Nicolet’s willow whistle
    aka: [whistle, willow whistle, token]
    description: A child’s toy, black with handling. A Z is burnt into the end.
    key: true
    uses:
      - text: It makes a noise like a wet finger on a window.
  clapper:
    name: the clapper
    aka: [clapper, bell clapper, tongue]
    description: Thirty pounds of iron, with a leather strap to hang it by.
    key: true
  bread:
    name: a rye loaf
    aka: [bread, loaf, rye]
    description: Baked in March. It is eaten with a knife, or after soaking.
    price: 2
    tags: [food]
  dried_beef:
    name: a strip of dried beef
    aka: [beef, meat, dried beef]
    description: It would also resole a boot.
    price: 3
    tags: [food]
  cheese:
    name: a wedge of cheese
    aka: [cheese, wedge]
    description: Last summer’s, and the best thing that happened last summer.
    price: 3
    tags: [food]
  sorrel:
    name: a handful of sorrel
    aka: [sorrel, greens, herbs]
    description: Sour and green. Everyone here knows exactly how long a person can live on it.
    tags: [food]
  gentian:
    name: a flask of gentian
    aka: [gentian, flask, brandy, spirits]
    description: It tastes like being buried in a nice meadow.
    price: 3
    tags: [drink]
  arnica:
    name: a pot of arnica
    aka: [arnica, salve, ointment, pot]
    description: Yellow flowers in marmot fat, with a strip of clean linen round the pot.
    price: 4
    tags: [medicine]
  rope:
    name: a coil of rope
    aka: [rope, coil, line]
    description: Forty feet of hemp, with only the one splice.
    price: 6
    tags: [rope]
  lantern:
    name: a horn lantern
    aka: [lantern, lamp]
    description: It gives about as much light as a pear, but it does not blow out.
    price: 5
    tags: [light]
  hatchet:
    name: a hatchet
    aka: [axe, ax]
    description: Short in the haft and lately sharpened.
    price: 6
    tags: [blade, weapon, hammer]
  crampons:
    name: a pair of crampons
    aka: [crampons, irons, spikes]
    description: Four iron points for each foot, and a puzzle of straps.
    price: 5
  salt:
    name: a twist of salt
    aka: [salt]
    description: Grey Savoy salt, on which no duty has been troubled. Cattle will follow it anywhere.
    price: 2
  tinderbox:
    name: a tinderbox
    aka: [tinder, flint, steel]
    description: Flint, steel and scorched rag, perfectly dry.
    price: 2
  alpenstock:
    name: an alpenstock
    aka: [staff, pole, stick]
    description: Seven feet of ash with an iron spike, for vaulting streams and asking snow questions.
    price: 3
    tags: [weapon]
  crowbar:
    name: a crowbar
    aka: [bar, lever, prybar]
    description: Stamped with the arms of the canton, which will want it back.
    price: 4
    tags: [lever, hammer]
  wire:
    name: a length of fuse wire
    aka: [wire, lockpick, picklock]
    description: Stiff brass, for clearing touch-holes and other small openings.
    at: powder_hut
    tags: [lockpick]
