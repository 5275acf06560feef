things:
  # Food, drink and medicine
  pie:
    name: a mutton pie
    aka: [pie, mutton, meal, supper]
    description: Built to survive a journey, and seldom asked to.
    price: 2
    tags: [food]
  ale:
    name: a bottle of ale
    aka: [ale, beer, bottle, pint]
    description: The house brew, known as Stirrup Cup. Nobody has ever found the stirrup afterwards.
    price: 1
    tags: [drink]
  oatcake:
    name: an oatcake
    aka: [oatcakes, cake, biscuit, bread]
    description: It keeps for ever, and tastes as if it has.
    price: 1
    tags: [food]
  cheese:
    name: a wedge of cheese
    aka: [cheese, wedge, tarry blue]
    description: Tarry Blue, the only thing in the hamlet that travels.
    price: 2
    tags: [food]
  plums:
    name: a hatful of plums
    aka: [plums, plum, fruit, windfalls]
    description: Dusty purple, and splitting with their own good news.
    price: 1
    tags: [food]
  walnuts:
    name: a hatful of walnuts
    aka: [walnuts, nuts]
    description: Fresh enough to stain your fingers for a week.
    price: 1
    tags: [food]
  mushrooms:
    name: some mushrooms
    aka: [mushroom, ceps]
    description: Brown, fat and blameless.
    price: 2
    tags: [food]
  bilberries:
    name: some bilberries
    aka: [bilberry, berries]
    description: An hour to pick and a minute to eat.
    price: 2
    tags: [food]
  eel:
    name: an eel
    aka: [eels, fish, smoked eel]
    description: Two feet of supper, all of it neck.
    price: 3
    tags: [food]
  honey:
    name: a pot of honey
    aka: [honey, honeycomb]
    description: Dark, and tasting of lime flowers. Equally good on bread and burns.
    price: 6
    tags: [food, medicine]
  salve:
    name: a pot of salve
    aka: [salve, ointment, medicine, bandage]
    description: Comfrey and goose grease. It stings, so that you know you have had your money’s worth.
    price: 3
    tags: [medicine]
  cordial:
    name: a flask of plum cordial
    aka: [cordial, flask, tonic]
    description: For the nerves. It removes them.
    price: 2
    tags: [drink]
  wine:
    name: a bottle of the Bishop’s wine
    aka: [wine, bishop’s wine, claret]
    description: The label says NOT FOR CURATES.
    price: 12
    tags: [drink]

  # Tools
  rope:
    name: a coil of rope
    aka: [rope, coil, cord, line]
    description: Ten yards of hemp, with an end at each end.
    price: 4
    tags: [rope]
  lantern:
    name: a horn lantern
    aka: [lantern, lamp, light]
    description: It gives a light the colour of weak tea, and the wind cannot get at it.
    price: 5
    tags: [light]
  candle:
    name: a candle end
    aka: [candle, stub]
    description: Tallow, with the marks of a mouse who gave up.
    price: 1
    tags: [light]
  knife:
    name: a knife
    aka: [knife, blade, dagger]
    description: Plain and sharp. It has mostly seen service against cheese.
    price: 4
    tags: [blade, weapon]
  sling:
    name: a sling
    aka: [sling, slingshot]
    description: Two cords and the tongue of a boot. The county is paved with ammunition.
    price: 3
    tags: [ranged, weapon]
  lockpicks:
    name: a set of lockpicks
    aka: [lockpicks, lockpick, picks, picklock]
    description: Sold as toothpicks, for a person with very complicated teeth.
    price: 6
    tags: [lockpick]
  crowbar:
    name: an iron bar
    aka: [crowbar, bar, lever, prybar]
    description: A yard of iron with one idea.
    price: 4
    tags: [lever, weapon]
  staff:
    name: an ash staff
    aka: [staff, stick, walking stick]
    description: Shoulder high, and worn to a waist where the hand goes.
    price: 2
    tags: [weapon]
  crook:
    name: a horn-headed crook
    aka: [crook, shepherd’s crook]
    description: A winter’s carving. The head is a ram, looking sorry, so it was not done from life.
    price: 9
    tags: [weapon]
  whistle:
    name: a tin whistle
    aka: [whistle, flute, pipe]
    description: Six holes, five of them in tune.
    price: 2
    tags: [instrument]
    uses:
      - text: >-
          You play the one about the miller’s goose, slowly, until it turns into a different and better
          tune.
        then: {stress: -5}

  # Worth something to a dealer
  brass_rule:
    name: a brass rule
    aka: [rule, ruler]
    description: A shipwright’s folding rule, accurate to a hair about a ship that does not exist.
    price: 8
  arrowhead:
    name: a flint arrowhead
    aka: [arrowhead, flint]
    description: Somebody was passing through even then.
    price: 4
  tile:
    name: a painted tile
    aka: [tile, hare]
    description: The hare has the inward look of all pipers.
    price: 6
  spoon:
    name: a silver spoon
    aka: [spoon, silver]
    description: It has a mitre on the handle and a great deal of wear on the bowl.
    price: 10
  scent_bottle:
    name: a pewter scent bottle
    aka: [scent bottle, scent, perfume, pewter]
    description: Engraved TO A., UNTIL THURSDAY.
    price: 6
  buckles:
    name: a pair of silver buckles
    aka: [buckles, buckle, wedding buckles]
    description: Bought for a wedding, polished weekly, never worn.
    price: 16
  belt:
    name: the champion’s belt
    aka: [belt, champion’s belt]
    description: It goes round you twice.
    price: 10
  chain:
    name: a gilt chain of office
    aka: [chain, gilt chain, chain of office]
    description: Lost overboard by a mayor, and worn ever since by somebody with more natural authority.
    price: 18

  # What the stories turn on
  arm:
    name: the fingerpost’s arm
    aka: [arm, sign arm, missing arm, signboard]
    description: >-
      Four feet of white oak, pointed at one end and lightly browned. THE SEA, it says, 31 MILES. It belongs
      at the Cross.
    key: true
  tongue:
    name: the bell’s clapper
    aka: [clapper, tongue, bell tongue]
    description: >-
      As long as your arm, and bright on two sides from saying the same thing. It belongs in the chapel.
    key: true
  swarm:
    name: a bundle of bees
    aka: [bees, swarm, bundle]
    description: >-
      Warm, heavier than you would think, and humming like a kettle with a grievance. They belong in the
      orchard.
    key: true
  mailbag:
    name: the mailbag
    aka: [mail, bag, post bag, mail bag, sack of letters]
    description: Three weeks of other people’s news. The post is given out at the inn.
    key: true
  letter:
    name: a letter for Odo Pell
    aka: [letter, odo’s letter, envelope]
    description: Addressed in a firm hand to Mr O. Pell, On His Way.
    key: true
    uses:
      - text: >-
          The damp has lifted the seal. “Odo. The cake is past saving, but I find I am not. Come or don’t,
          only say which. Philippa.”
  charter:
    name: the Bishop’s charter
    aka: [charter, parchment, deed, document]
    description: A sheet of vellum with a seal like a jam tart. The assessor at the inn should see it.
    key: true
    uses:
      - text: >-
          “No toll, tithe or tax shall be laid on any traveller resting at Tarry, until he be ready to go
          on.” It says nothing about how long that may take.
  cellar_key:
    name: the cellar key
    aka: [key, iron key, bishop’s key]
    description: Black iron, and suspiciously well oiled. It fits the door under the Bishop’s Stair.
    key: true
