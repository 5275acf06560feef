format: 1
id: crossroads
title: Tarry Cross
ruleset: grades
blurb: >-
  A hamlet where four roads meet and everyone is only stopping the one night. No ending and no hurry: a dumb
  bell, an unbeaten wrestler, a pike with a title, and whatever else you care to try.
setting: >-
  Tarry is a crossroads hamlet in a damp, green, pre-industrial country, in plum season. There is no magic
  and no gunpowder. Nearly everyone who lives here was on the way to somewhere else, and will tell you they
  are leaving shortly. Wagons pass at all hours, so nothing ever quite shuts. The tone is dry, warm and
  observant: small stakes taken seriously, fools treated kindly, and country that can really hurt you once
  you leave the road.
opening: >-
  The carrier sets you down at a crossroads, says he must see to a wheel, and drives off on all four of
  them.


  This is Tarry. It has nineteen chimneys and is on no map, having been settled entirely by people who meant
  to go on in the morning. You would go on yourself, but the fingerpost has lost an arm, and a notice under
  the stump offers five pence to whoever puts it back.


  It need only take an hour. That is what they all said.
start: cross
start_hour: 9
coin: [penny, pence]

watches:
  morning:
    - Somewhere a cock crows, thinks it over, and crows again.
    - The night wears thin, and the first bird tries a note.
    - The cold that comes before dawn finds the gap at your collar.
    - It is the hour of bakers and bad consciences. Another day is on its way.
  midday:
    - The morning is properly under way, and everyone who meant to leave early has missed the chance.
    - By now the dew is off the grass and the day’s work has run out of excuses.
    - The day has its boots on.
    - It is about eight, the hour when Tarry looks at the weather and decides to give it one more day.
  afternoon:
    - Noon comes and goes without anyone signing for it.
    - Your stomach announces midday, and is as good as any clock in the county.
    - The day tips over into afternoon.
    - It is past noon. All over the parish, things are being left until they have cooled off.
  evening:
    - The afternoon is getting long in the leg.
    - It has got to the time of day when nothing large is worth starting.
    - The heat begins to go out of the day, and your thoughts turn to supper.
    - Far off, someone starts calling cows home by name, in order of seniority.
  first_watch:
    - The last of the day goes, and small sounds begin to carry.
    - Night comes on. Anyone still on the road is now officially late.
    - It is the hour of banked fires and counted hens.
    - Dark settles over the four roads, and makes them all the same road.
  second_watch:
    - Midnight passes, on tiptoe.
    - It is the bottom of the night. A fox, a long way off, says something unforgivable.
    - Today becomes yesterday with no fuss at all.
    - The small hours begin, each of them longer than the large ones.

backgrounds:
  drover:
    name: Drover
    about: You have walked other people’s cattle the length of the country, and prefer the cattle.
    skills: [animal_handling, survival, endurance, athletics]
    money: 14
    things: [staff, oatcake]
  player:
    name: Strolling player
    about: You have died in forty towns, in some of them on purpose.
    skills: [performance, persuasion, deception, acrobatics]
    money: 12
    things: [whistle, oatcake]
  tinker:
    name: Tinker
    about: You mend pots, hinges and locks, and do not always wait to be asked about the locks.
    skills: [crafting, sleight_of_hand, stealth, perception]
    money: 11
    things: [lockpicks, knife]
  pikeman:
    name: Paid-off soldier
    about: Your war ended while you were marching to it. You are still owed for the boots.
    skills: [fighting, shooting, intimidation, athletics]
    money: 10
    things: [knife, salve]
  clerk:
    name: Apothecary’s clerk
    about: >-
      You can read a physician’s handwriting and a patient’s face, and were dismissed for comparing them.
    skills: [medicine, knowledge, investigation, insight]
    money: 20
    things: [salve, lantern]

heroes:
  nan:
    name: Nan Ferriby
    background: drover
    about: Delivered two hundred bullocks on time, and has nowhere to be until spring.
  lucan:
    name: Lucan Tripp
    background: player
    about: Woke in a barn to find the company gone, and his part with it.
  ivy:
    name: Ivy Scantle
    background: tinker
    about: Left the last town by the window, over a misunderstanding she understood perfectly.
  barnaby:
    name: Barnaby Holt
    background: pikeman
    about: Walking home from the army by the longest way he can find.
