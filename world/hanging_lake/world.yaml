format: 1
id: hanging_lake
title: The Hanging Lake
ruleset: grades
blurb: >-
  The Swiss Alps, 1818. A glacier has dammed a lake above a market town, and the ice will give way by
  midnight. The road is gone. You have a letter, a pair of boots and sixteen hours.
setting: >-
  A side valley of the Valais, in the Swiss Alps, on 16 June 1818, after two years of failed harvests.
  French-speaking Catholic hill farmers, Napoleon’s discharged soldiers, and stateless families whom no
  parish will own. News goes on foot, by bell or by beacon. There is no magic and there are no villains,
  only tired people doing sums. The tone is plain, dry and humane.
opening: >-
  The Swiss Alps, June 1818. All spring a glacier has been dropping ice across the head of the valley, and
  behind the ice stands a lake two miles long. By midnight it is going to fall on the town of Sembrey, where
  six hundred people will be in bed. Somebody has to walk down and get them out.


  You have been hauling spoil for the drainage works at five batzen a day. At eight this morning the
  engineer put his ear to the ice, stayed there rather a long time, and asked who had the best boots.


  His letter is inside your shirt. The gorge road is washed out, so it will have to be over the col: a long
  day, if nothing happens. He sent a runner two days ago, and has heard nothing since.
start: ice_dam
start_hour: 8
coin: [batz, batzen]
technology: [gunpowder]
on_death: fallen

watches:
  morning:
    - The dark thins, and a redstart begins its noise of crumpled paper.
    - It is the hour of first milking, and as cold as it is going to get.
    - Grey light comes down the valley one ledge at a time.
  midday:
    - The day is properly up, and every gully has begun to run.
    - Somewhere above the cloud the sun gets to work on the snow.
    - The morning warms. Nobody in this valley has ever been so sorry to feel it.
  afternoon:
    - Noon. A warm wind has got up from the south, the kind they call the snow-eater.
    - It is past twelve, and your stomach has noticed.
    - The day turns over. Everything that can melt is melting.
  evening:
    - Four o’clock, and the streams are at their loudest, carrying the whole day’s thaw.
    - The light yellows and starts to climb the eastern wall of the valley.
    - The afternoon is going. You catch yourself counting hours on your fingers.
  first_watch:
    - The light goes. The snow on the tops keeps it a little longer, and then gives it up.
    - Dusk closes in, and it does not get any cooler.
    - Night comes on, smelling of cut hay and wet stone.
  second_watch:
    - Midnight. The dogs stop, all together.
    - The day runs out, with no sound but water.
    - It is the bottom of the night, and the warm wind is still blowing.

backgrounds:
  hunter:
    name: Chamois hunter
    about: You know how to move on a mountain. It is the people at the bottom who are steep.
    skills: [athletics, acrobatics, survival, shooting]
    money: 9
    things: [letter, alpenstock]
  midwife:
    name: Midwife
    about: You are used to arriving at night and telling a household what it is going to do.
    skills: [medicine, persuasion, insight, endurance]
    money: 12
    things: [letter, arnica]
  sapper:
    name: Discharged sapper
    about: You built bridges for Napoleon, and on the way home you blew them up.
    skills: [crafting, fighting, intimidation, athletics]
    money: 10
    things: [letter, tinderbox]
  smuggler:
    name: Salt smuggler
    about: You have crossed these passes forty times and been seen on them twice.
    skills: [stealth, deception, sleight_of_hand, animal_handling]
    money: 15
    things: [letter, salt, wire]

heroes:
  josephte:
    name: Josephte Carron
    background: midwife
    about: Came up to the works to dress frostbite, there being so few babies since the famine.
  blaise:
    name: Blaise Fellay
    background: hunter
    about: Has eaten the last chamois in his own valley and is working his way west.
  matthias:
    name: Matthias Imboden
    background: sapper
    about: Walked home from Russia and found he could not sit still indoors.
  nives:
    name: Nives Bionaz
    background: smuggler
    about: Took an honest job for a month, to rest. This is the month.
