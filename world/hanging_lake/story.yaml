facts:
  false_alarm: >-
    A false alarm in May killed two people on the vineyard steps. Sembrey will not run again without good
    reason.
  saw_leak: You have seen the river coming out from under the dam, two hay carts wide.
  confession: Rentsch’s own tunnel undermined the dam. He has added that to the letter and signed it.
  eight_kegs: Sembrey drew eight kegs of powder from the works, “for removing stumps”.
  the_bed: Perpétue’s message for her sister Barbe, the sexton, is that she can keep Mother’s bed.
  culvert: The grating in the culvert by the town gate lifts out on the left.
  water_left: On the col, keep the sound of water on your left.
  blind_keeper: Théodule is blind. He lit the beacon in May on a guess.
  long_stones: Each cairn on the col has a long stone that points to the next.
  left_horn: The queen cow likes to be scratched behind the left horn.
  sluice: With the sluice shut, you can crawl along inside the flume.
  notches: Low notches mark a way through the fallen timber in the ban wood.
  the_mine: >-
    President Dayer has had the warning for two days. He has mined the dyke, to turn the flood off the town
    and onto the Gravels, where sixty-one people live.
  hearth_law: >-
    The Gravels people may stay only while their chimneys smoke. The President’s signature could admit them
    to the commune.
  carry_fire: Zita might leave the Gravels if she could take her fire with her.
  open_door: Dayer unlocked Nicolet’s cell himself. He may want to be stopped.
  flood_line: The flood of 1595 reached the bedroom windows of Sembrey.
  loophole: The corporal has no orders against official correspondence.
  by_streets: Send a crowd up one street at a time, and nobody is crushed.
  chalk_marks: The corporal knows the water is rising, and would like to be overpowered.
  registers: Barbe believes in the flood. She has already carried the registers up the tower.
  drafted_act: An act admitting the Gravels people has lain unsigned in Dayer’s drawer since February.
  road_winter: The last time the Gravels people spent a winter on the road, thirty died.
  zitas_bet: >-
    Zita knows about the powder, and is betting that Dayer won’t fire it with her people in their beds.

clocks:
  lake: {name: The dam gives way, segments: 16, every: 60}

happenings:
  twist:
    when: at cheese_hut
    text: >-
      “I delivered it,” Nicolet says. “Two days ago, into the President’s hand. He thanked me and had me
      locked up. He knows, you see. He’s put eight kegs of powder in the dyke, to turn the flood off his
      town and down the old riverbed.” He waits for you to get there. “That’s the Gravels. That’s my
      grandmother and sixty others, and nobody has told them a thing.”
    then: {learn: the_mine, reveal: [granary, dyke, gravels, belfry], stress: 5}
  stumps:
    when: [knows the_mine, knows eight_kegs]
    text: So much for the stumps.
  by_streets:
    when: [cleared crowd, knows by_streets]
    text: >-
      You remember the corporal’s bridges, and send them up one street at a time. Nobody so much as loses a
      shoe.
    then: {renown: 5}
  zita_struck:
    when: [down zita, not cleared hearths]
    text: >-
      They pick the old woman up and carry her away uphill, all sixty of them, to get her away from you. It
      is one way of doing it.
    then: {clear: hearths, set: struck_zita, renown: -20, stress: 15, send: {zita: nowhere}}
  barbe_struck:
    when: [down barbe, not cleared tower_door]
    text: You take the key from her belt. She weighs about as much as the broom.
    then: {clear: tower_door, renown: -10, stress: 10}
  dayer_struck:
    when: [down dayer, not cleared president]
    text: You have to open his fingers one at a time. The key has left its shape in them.
    then: {clear: president, renown: -10, stress: 10}
  corporal_comes:
    when: [cleared crowd, with bruchez]
    text: >-
      Corporal Bruchez has come in from the gate without orders, and is handing grandmothers up the first
      step.
  first_crack:
    when: [clock lake 2, not clock lake 4]
    text: >-
      A thud comes through the ground, like a trunk dropped in an upstairs room. The dam has settled. It is
      not yet noon, and it has begun.
  second_crack:
    when: [clock lake 6, not clock lake 8]
    text: >-
      A long tearing noise goes round the mountains and comes back from the other side. You stand and listen
      for water. Not yet. Less than ten hours.
  brown_river:
    when: [clock lake 10, not clock lake 12]
    text: >-
      The voice of the river drops by a tone, all down the valley. It has started moving boulders. Less than
      six hours.
  cold_air:
    when: [clock lake 13, not clock lake 14]
    text: >-
      A breath of cellar air comes down the valley against the warm wind. It smells of the inside of the
      glacier. Three hours at the outside.
    then: {stress: 4}
  rats:
    when: [clock lake 14, not clock lake 15]
    text: >-
      Every dog in the valley is barking, and mice are going uphill in plain view. Two hours, or not quite.
  river_stops:
    when: [clock lake 15, not clock lake 16]
    text: >-
      The river falters, and sinks to a mutter. Something has slumped across it, up there, and is holding
      everything back for one last effort. You have an hour at most.
    then: {stress: 6}

developments:
  diggers_leave:
    when: [at ice_dam or at camp or at powder_hut, not clock lake 5]
    text: >-
      A file of diggers goes by with their bundles. One points his chin west, toward the bridge. “If you’re
      going, go,” he says. “My wife’s down there.”
  far_bell:
    when: [wilds, not visited town_gate]
    text: >-
      The wind brings up a scrap of sound from the valley. Someone is whetting a scythe, ready for tomorrow.
  dropped_crust:
    when: wilds
    text: A chough, startled, drops what it was stealing. It is a fair piece of somebody’s dried beef.
    then: {give: dried_beef}
  letter_corner:
    when: not visited town_gate
    repeats: true
    text:
      - A corner of the letter digs into your ribs. Sembrey is still a long way down.
      - You work out the hours again, hoping to have been wrong.
      - >-
        Somewhere a slab of snow lets go and slides. The whole mountain is on its way to Sembrey, and you
        should be too.
  child_asks:
    when: [at square, not cleared bell]
    text: >-
      A child at a window asks if you are the flood. Told by someone inside to come away, she adds that
      nobody will come out unless it’s the bell.
  town_waits:
    when: [visited square, not cleared bell]
    repeats: true
    text:
      - A shutter closes, and then another. Only the bell will fetch them all out at once.
      - The church clock strikes a quarter, tinnily. The big bell hangs above it, doing nothing.
  granary_lamp:
    when: [cleared crowd, not cleared president]
    repeats: true
    text:
      - One door in Sembrey is still shut, and it is the granary’s.
      - Somebody on the steps is asking whether anyone has seen the President.
  gravels_smoke:
    when: [cleared president, not cleared hearths]
    repeats: true
    text:
      - You smell willow smoke. Beyond the dyke, they are still at home.
      - A baby is crying somewhere down in the old riverbed.
  last_word:
    when: [cleared crowd, cleared president, cleared hearths]
    repeats: true
    text:
      - The key has printed its shape in your palm. There is only the dyke left.
      - On both hillsides the talk has stopped. They are watching the dyke.

goals:
  cross:
    text: Get over the col with the engineer’s letter
    done: visited pasture
    where: pasture
    then: {renown: 3}
  hut:
    text: Find the way down, through the cheese hut
    when: visited pasture
    done: visited cheese_hut
    where: cheese_hut
  reach:
    text: Get into Sembrey before midnight
    when: visited cheese_hut
    done: visited square
    where: square
    then: {renown: 3, stress: -5}
  ring:
    text: Ring the bell
    when: visited square
    done: cleared bell
    where: belfry
  empty_town:
    text: Get the town up the vineyard steps
    when: cleared bell
    done: cleared crowd
    where: square
  key:
    text: Get the key to the powder from President Dayer
    when: visited square
    done: cleared president
    where: granary
  empty_gravels:
    text: Get sixty-one people out of the Gravels
    when: knows the_mine
    done: cleared hearths
    where: gravels
  choose:
    text: Go to the dyke and decide where the water goes
    when: [cleared crowd, cleared president, cleared hearths]
    done: dyke_blown or dyke_spared
    where: dyke

endings:
  names:
    title: Sixty-One Names
    good: true
    when: [dyke_blown, cleared admission]
    text: >-
      The dyke goes up with a cough, and the river turns into its old bed like a horse into its own yard.
      You are among the vines when the lake arrives. It does not look like water. It looks like a hill, with
      a forest and a sawmill in it, and it goes over the Gravels without slowing down.


      Sembrey is wet to the sills, and standing. At dawn Dayer reads sixty-one names from the fountain, and
      when a councillor objects he reads them again. The wheat runs out on the first of September. The rye
      comes in on the second.


      Zita gets a room over the tannery, with a number on the door. She never says that it was worth
      twenty-three graves, and you never ask.
    epilogues:
      - text: She lights the stove from a soup pot. The fire of 1779 is still going.
        when: embers
      - text: Nicolet marries Ludivine in October, in the church, by the front door. Marquise attends.
        when: knows_lovers
      - &sawmill_saved
        text: >-
          The nine from the sawmill spend the night on a ledge, and name their next child after you,
          although it is the wrong sort.
        when: cleared wet_beacon
      - &sawmill_lost
        text: Of the sawmill in the gorge, they find the blade. Nine people lived there.
        when: not cleared wet_beacon
      - &ankle_set
        text: >-
          Nicolet’s ankle knits straight. He does the dam to the granary in four hours fifty, for no reason,
          and writes to tell you.
        when: cleared ankle
      - &ankle_left
        text: Nicolet walks with a stick for the rest of his life, faster than most people without.
        when: [met nicolet, not cleared ankle]
      - &engineer
        text: >-
          Rentsch is found on a rock with his watch in his hand, having written down the time. He publishes
          his mistake in full, and spends forty years being right about glaciers.
        when: knows confession
      - &keeper
        text: >-
          Théodule is brought down to live with the sexton, who tells him what things look like,
          unfavourably.
        when: [knows blind_keeper, cleared bell]
      - &bed
        text: >-
          The walnut bed is found in a tree, four miles down. Each sister insists that the other have it,
          and they stop speaking again.
        when: knows the_bed
      - &dog
        text: Two days later a thin dog in a large collar finds you, and sits down.
        when: fed_dog
      - &struck
        text: Nobody from the Gravels ever speaks your name. They have a word they use instead.
        when: struck_zita

  bread:
    title: The Bread of Sembrey
    good: true
    when: dyke_blown
    text: >-
      The dyke goes up with a cough, and the river turns into its old bed. You are among the vines when the
      lake comes down it, a moving hill with a forest inside. It takes half an hour to pass. Where the
      Gravels were there is clean grey gravel.


      Nobody in Sembrey drowns, and nobody starves. The town votes you its thanks and a cheese. On the third
      day, there being no chimneys, the corporal is sent to walk sixty-one people to the cantonal border,
      and carries the smallest himself.


      Dayer’s sum was right. You go through it most nights, and it is right every time.
    epilogues:
      - text: >-
          They go with fourteen soup pots, smoking. Years later you hear of some basket-makers in the Jura
          who have a fire they will not let out.
        when: embers
      - text: Ludivine sells twenty-five cows and follows them. The twenty-sixth goes in front.
        when: knows_lovers
      - text: >-
          When Dayer dies they find a paper in his drawer, dated February. He had signed it after all, some
          time later.
        when: knows drafted_act
      - *sawmill_saved
      - *sawmill_lost
      - *ankle_set
      - *ankle_left
      - *engineer
      - *keeper
      - *dog
      - *struck

  hearths:
    title: Fourteen Chimneys
    good: true
    when: dyke_spared
    text: >-
      You are among the vines when the lake arrives, a moving hill with a forest inside. It leans on the
      dyke, and the dyke, which was built by people who meant it, turns it into Sembrey. The inn goes, and
      the fountain, and the arch. The bell rings once by itself.


      At dawn six hundred people stand on a hillside, alive, looking at the only roofs left in the valley.
      There are fourteen. Nobody can think how to ask.


      “Well, come in,” says Zita. “Wipe your feet.”
    epilogues:
      - text: >-
          Half the wheat is safe on the steps. It is a thin year, spent very close together, and everyone
          sees the end of it. By spring it is hard to remember who is tolerating whom.
        when: cleared wheat
      - text: >-
          The wheat sprouts all down the valley, in the mud, too late to ripen. Thirty-four people die that
          winter, and a hundred leave for Brazil. Dayer had estimated eighty. He sends you the corrected
          figure without comment.
        when: not cleared wheat
      - text: >-
          The act of admission stands. Sixty-one new citizens find that they own the only property in the
          commune, and Zita is insufferable.
        when: cleared admission
      - text: Ludivine and Nicolet are married in a hut, since that is where the parish is.
        when: knows_lovers
      - *sawmill_saved
      - *sawmill_lost
      - *ankle_set
      - *ankle_left
      - *engineer
      - *keeper
      - *bed
      - *dog
      - *struck

  midnight:
    title: Midnight
    good: false
    when: clock lake 16
    text: >-
      First there is a wind, straight down the valley, that lays the rye flat. Then a sound too low to hear,
      which you get through your feet. The engineer was out by four minutes.


      It takes half an hour for the lake to go by. Afterward it is very quiet, and smells of split pine, and
      you are somehow still there to smell it.
    epilogues:
      - text: You hear it from the mountain, with the letter still inside your shirt.
        when: not visited town_gate
      - text: Sembrey was in bed. The list is in the cathedral at Sion, and takes up a wall.
        when: not cleared bell
      - text: >-
          The bell had them out of their beds, and those nearest the steps had time to stop arguing. About
          half.
        when: [cleared bell, not cleared crowd]
      - text: >-
          Six hundred people watch from the vineyards, alive because of you. They tell you so, often, and it
          helps less than they hope.
        when: cleared crowd
      - text: >-
          At the first sound Dayer ran for the dyke with his key. Nobody knows whether he fired it. It made
          no difference by then, and he is not found.
        when: not cleared president
      - text: With no road scoured for it, and no time to choose, the water took both ways at once.
        when: cleared president
      - text: The Gravels people are in no register, so that officially none of them died.
        when: not cleared hearths
      - text: >-
          Zita counts her people on the hillside, twice, and gets sixty-one. Then she asks which way is
          France.
        when: cleared hearths
      - *sawmill_saved
      - *dog

  fallen:
    title: The Second Runner
    good: false
    text: >-
      You will get up in a moment. You go over what comes next, so as to be ready, and it all seems quite
      manageable and a long way off.


      The lake comes down at four minutes past midnight. In the engineer’s report you are “a second
      messenger, also sent”, and he has crossed out “also”, and put it back.
    epilogues:
      - text: The letter is found in August, still legible.
        when: not visited town_gate
      - text: >-
          Six hundred people were on the steps by then. They put up a stone, and argue about the spelling.
        when: cleared crowd
      - text: Every June somebody leaves a plait of osier on the place.
        when: cleared hearths or cleared ankle
      - *sawmill_saved
