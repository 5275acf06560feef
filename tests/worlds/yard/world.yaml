# A small world for tests. Every hidden thing in it holds the word XYZZY.
format: 1
id: yard
title: The Yard
ruleset: grades
blurb: A yard, a gate and a heath.
setting: Plain and pre-industrial.
opening: You are in a yard.
start: yard
start_hour: 8
coin: [penny, pence]
backgrounds:
  clerk: {name: clerk, about: Good with figures., skills: [knowledge], money: 10, things: [bread]}
  acrobat: {name: acrobat, about: Good on a wall., skills: [athletics], money: 10}
heroes:
  ada: {name: Ada, background: clerk, about: A clerk.}
  bo: {name: Bo, background: acrobat, about: An acrobat.}
places:
  yard:
    name: the yard
    map: [0, 0]
    busy: true
    description: A cobbled yard with a high wall and a blue awning.
    exits: {store: {aka: [inside]}, heath: {minutes: 120}, garden: {}}
    features:
      rick: {name: the hayrick, aka: [hay], text: Dry hay.}
    finds:
      - {text: A penny in a crack., then: {money: 1}}
  store:
    name: the store
    map: [-1, 0]
    indoors: true
    description: A dry store.
    exits: {yard: {}}
    finds:
      - {text: A note reads XYZZY., when: never, then: {learn: word}}
  garden:
    name: the garden
    map: [1, 0]
    description: A walled garden.
    exits: {yard: {}}
  heath:
    name: the heath
    map: [0, -1]
    description: Open heath.
    exits: {yard: {minutes: 120}}
    wilds: {threshold: 2, base_peril: 1, encounters: [boar], forage: bread}
things:
  bread: {name: a loaf of bread, description: Brown., price: 1, tags: [food]}
  salve: {name: a pot of salve, description: Green., price: 4, tags: [medicine]}
  knife: {name: a knife, description: Sharp., price: 6, tags: [blade, weapon]}
  picks: {name: a lockpick, description: Bent., price: 4, tags: [lockpick], at: store}
  seal: {name: the seal, description: Brass., key: true, at: garden}
  rum: {name: a bottle of rum, description: Dark., price: 3, tags: [drink]}
facts:
  word: The word is XYZZY.
people:
  marta:
    name: Marta
    pronoun: she
    at: yard
    description: A trader.
    greeting: “Morning,” says Marta.
    sells: [bread, salve, knife]
    buys: true
    money: 8
    topics:
      road: {about: the road, text: “Muddy.”}
      wages: {about: wages, text: “There's rum in it for you.”, then: {promise: marta.rum}}
    promises:
      rum: {what: a bottle of rum, text: She hands it over., then: {give: rum}}
    secret:
      about: the ledger
      cover: “It balances.”
      tell: She glances at the ledger.
      truth: “I owe XYZZY everything.”
      then: {set: never}
    lines:
      son: {never: inform on her son, words: [inform on], text: “Never.”}
  hob:
    name: Hob
    aka: [porter]
    pronoun: he
    at: yard
    description: A porter.
    armed: true
  wren:
    name: Wren
    pronoun: she
    at: store
    description: An idler.
    money: 6
obstacles:
  gate:
    name: the gate
    at: yard
    person: hob
    kinds: guard
    blocks: garden
    text: Hob keeps the gate.
    passed: The gate is behind you.
    ways:
      talk: {do: Talk Hob round, tasks: [persuade], grade: hard, success: He nods., failure: He does not.}
      pay: {do: Pay the toll, tasks: [bribe], grade: none, pay: 4, success: He pockets it.}
  boar:
    name: the boar
    kinds: beast
    text: A boar blocks the path.
    ways:
      shout: {do: Scare the boar, tasks: [intimidate], grade: challenging, success: It goes., cost: {wound: 12}}
clocks:
  feast: {name: the feast, segments: 4, every: 1440}
goals:
  fetch: {text: Fetch the seal, done: has seal, where: garden}
endings:
  sealed: {title: Sealed, good: true, text: You have it., when: [has seal, at store]}
  late: {title: Late, good: false, text: Too late., when: clock feast 4}
  dead: {title: Dead, good: false, text: That is that.}
on_death: dead
