obstacles:
  # The works

  leak:
    name: the foot of the dam
    aka: [foot, leak, base, noise, sound, edge, bottom of the dam]
    at: ice_dam
    text: >-
      From the foot of the dam comes a noise that was not there yesterday. It might be worth having seen for
      yourself.
    ways:
      peer:
        do: Lean out and study the foot of the dam
        tasks: [decipher, examine, listen, climb, search, look]
        words: [lean, study, look down, peer, noise, edge, foot, bottom, base, leak, investigate]
        grade: routine
        skill: perception
        success: >-
          The river is coming out from under the ice, brown, through an arch you could drive a hay cart
          into. As you watch, it becomes two hay carts. Nobody who had seen this could describe it calmly,
          which may be useful.
        failure:
          - >-
            The lip crumbles under your hand. You see a good deal of sky, then spray, and nothing you could
            swear to.
          - Spray fills your eyes, and you crawl back with your heart going.
        cost: {stress: 5}
    then: {learn: saw_leak}

  ladders:
    name: the ladders
    aka: [ladder, face, ice face, spoil chute, chute]
    at: ice_dam
    kinds: height
    blocks: camp
    text: >-
      The way down to the camp is five ladders pegged to the ice. The pegs are melting out, so ask what you
      need to first.
    passed: You reach the camp by a method that is not in the regulations.
    ways:
      climb:
        do: Climb down the ladders
        tasks: [climb, use]
        words: [ladder, descend, go down, head down, climb down]
        grade: routine
        success: >-
          You go down, trying to weigh very little. The last ladder comes away in your hands as you step off
          it, and you lean it politely back. The camp is just below, through the moraine.
        failure:
          - >-
            A peg slides out like a spoon from custard. You swing, hit the ice with your ribs, and scramble
            back to the top.
          - A rung turns under your boot and barks your shin to the knee. You are still at the top.
        cost: {wound: 8}
        then: {minutes: 5}
      chute:
        do: Ride a shovel down the spoil chute
        tasks: [balance, ride, drop_down, jump]
        words: [chute, shovel, slide]
        grade: challenging
        success: >-
          The diggers do it on Saturdays, drunk. You arrive at the camp in eleven seconds, to scattered
          applause.
        failure: The shovel goes down the chute beautifully. You stay near the top, wrapped round a post.
        cost: {wound: 10}
        then: {renown: 5, stress: -5}
    then: {move: camp}

  locker:
    name: the tool locker
    aka: [locker, padlock, lock, cupboard]
    at: powder_hut
    kinds: door
    text: The tool locker is padlocked, and the storeman left for Italy at five past eight.
    passed: The locker gives up. Inside is one crowbar.
    ways:
      kick:
        do: Kick in the locker
        tasks: [force, push]
        words: [kick, smash, break, open the locker]
        grade: challenging
        success: >-
          The padlock holds splendidly, and the door comes off round it. Inside is the crowbar you needed.
        failure:
          - The locker booms. Your ankle rings in sympathy.
          - You put your heel through one plank and get it back full of splinters. The rest holds.
        cost: {wound: 8}
      pick:
        do: Pick the padlock
        tasks: [pick_lock]
        words: [pick, wire]
        needs: lockpick
        grade: routine
        success: It is a government padlock, supplied by the lowest bidder. Behind it is a crowbar.
        failure: The wire skates about in the rust until you could scream.
        cost: {stress: 5}
    then: {give: crowbar}

  torrent:
    name: the torrent
    aka: [stream, water, river, gap, current, larch, dead larch]
    at: bridge
    kinds: [water, gap]
    blocks: beacon
    text: The torrent is twelve feet wide, thigh deep, and in a greater hurry than you are.
    passed: One way and another, you are on the saint’s side of the water.
    ways:
      wade:
        do: Wade the torrent
        tasks: [wade, swim]
        words: [wade, ford, cross, shallow]
        grade: challenging
        success: The cold is like being sawn off. You shuffle across on what you assume are your feet.
        failure:
          - A stone rolls, and the stream posts you thirty yards down the same bank.
          - >-
            Halfway over your legs stop answering. You get back on hands and knees, and lie there until they
            do.
        cost: {fatigue: 1, minutes: 15}
      rope:
        do: Rope the far pier and haul across
        tasks: [tie, throw, climb, wade]
        words: [rope, lasso, loop]
        needs: rope
        grade: routine
        success: >-
          The loop drops over the pier at the third cast. You cross like washing, and flick the rope free
          behind you.
        failure: The loop rides up and off, with you in midstream. You are a while getting back.
        cost: {fatigue: 1, minutes: 10}
      leap:
        do: Leap from pier to pier
        tasks: [jump]
        grade: hard
        success: >-
          There is a moment in the middle that you will be revisiting for years. Then you are holding on to
          Saint Christopher.
        failure: >-
          Eleven feet. The far pier takes you in the chest, and the stream returns you to where you started.
        cost: {wound: 15, minutes: 10}
        then: {stress: -5}
      fell:
        do: Fell the dead larch across it
        tasks: [cut, craft]
        words: [larch, tree, fell, chop]
        needs: blade
        grade: routine
        success: It was only waiting to be asked. You walk over dry, and leave the valley a bridge.
        failure: The trunk twists and sits back on the cut. You wear yourself out getting the blade free.
        cost: {fatigue: 1, minutes: 10}
        then: {minutes: 10, renown: 3}

  wet_beacon:
    name: the woodpile
    aka: [beacon, pyre, wood, pile, fire, signal, sawmill]
    at: beacon
    text: >-
      The beacon’s woodpile is sodden. It is no part of your errand, but nothing else can warn the sawmill
      in the gorge.
    passed: The people at the sawmill come out, look up, and start climbing.
    ways:
      tinder:
        do: Light the beacon with your tinderbox
        tasks: [fire, burn]
        words: [tinderbox, tinder, flint, light]
        needs: tinderbox
        grade: routine
        success: >-
          You feed it the straw out of the old man’s bed, and it stands up roaring. Far below, a door opens.
          You count nine specks climbing out of the gorge, one of them carried.
        failure: The flame looks at the wet wood and dies. Far below, somebody small is pegging out a sock.
        cost: {stress: 5}
      spark:
        do: Strike a spark from your boot nails
        tasks: [fire, burn]
        words: [spark, nails, boot, light, dry the wood]
        grade: challenging
        success: >-
          Quartz, a boot heel and the lining of your pocket. When at last it catches, nine specks come out
          of the sawmill and begin to climb.
        failure:
          - You get a spark, a thread of smoke, and a drip from your own nose that puts it out.
          - You hammer away until you could weep. The wood hisses, and that is all.
        cost: {stress: 5, minutes: 5}
        then: {minutes: 10}
      hail:
        do: Bellow down to the sawmill
        tasks: [perform, intimidate, throw]
        words: [bellow, shout, yell, yodel, holler, warn the sawmill, warn the mill, warn them, call down]
        grade: very_hard
        success: >-
          The wind drops for one breath, and the gorge takes your voice down like a speaking tube. A speck
          looks up. Then there are nine, climbing.
        failure: A speck comes out, takes in the washing, and goes back indoors.
        cost: {stress: 8}
    then: {renown: 8, stress: -5, regard: {theodule: 2}}

  # The mountain

  whiteout:
    name: the cloud
    aka: [fog, mist, whiteout, snow, way down, slope, cairns]
    at: col
    kinds: [trail, weather]
    blocks: pasture
    text: >-
      Cloud and snow are the same colour. One of the directions is the way down, and several are quicker.
    passed: The ground begins, unmistakably, to go down the right way, and lets you out under the cloud.
    ways:
      cast:
        do: Cast about for the next cairn
        tasks: [navigate, track, search]
        words: [cairn, go down, feel my way, find the way, find my way, descend, long stone]
        grade: hard
        success: >-
          You go out and back like a dog until a cairn looms up, and then do it eleven more times. Below the
          last there is green, and the sound of bells.
        failure:
          - After a long tramp you strike fresh tracks and follow them eagerly to the cross.
          - The cairn you have been toiling toward gets up and is a chamois.
        cost: {fatigue: 1, minutes: 5}
      listen:
        do: Keep the sound of water on your left
        tasks: [navigate, listen]
        words: [water, left, sound, listen]
        when: [knows water_left, not knows long_stones]
        grade: challenging
        success: >-
          Twice the slope offers you something easier, and twice you decline. The trickle leads you off the
          snow, and out from under the cloud as if from under a blanket.
        failure:
          - The water is on your left, and then on both sides. You climb back to the cross.
          - The wind gets up and you lose the sound. It takes an ugly while to find the cross again.
        cost: {stress: 6}
      stones:
        do: Follow the long stones by touch
        tasks: [navigate, track]
        words: [long stones, long stone, touch, feel, point]
        when: knows long_stones
        grade: routine
        success: >-
          Each long stone is worn smooth on top. You go down the mountain from one of the old man’s
          handshakes to the next, until there is grass underfoot and a sound of bells.
        failure: >-
          Frost has shifted one of the stones, and it points you at nothing. You go back and start again.
        cost: {stress: 5}
      irons:
        do: Go straight down the ice in crampons
        tasks: [climb, balance]
        words: [crampons, irons, straight down]
        needs: crampons
        grade: routine
        success: >-
          With irons on you have no need of the path. You walk down the frozen gully like a fly down a jug,
          and out at the bottom of the cloud.
        failure: A strap parts. You stop yourself with your elbows, and climb back to do it up.
        cost: {wound: 10}
    then: {move: pasture, minutes: 40}

  queen_cow:
    name: the queen cow
    aka: [cow, marquise, queen, beast, wall, lane]
    at: pasture
    kinds: beast
    blocks: cheese_hut
    text: >-
      The lane is exactly one cow wide, and the queen of the herd is in it. She has a scrap of gendarme’s
      blue on one horn.
    passed: The queen finds that she had been meaning to go elsewhere, and you have the lane to the hut.
    ways:
      soothe:
        do: Gentle the cow
        tasks: [calm_animal]
        words: [gentle, pet, pat, stroke, calm]
        grade: challenging
        when: not knows left_horn
        success: >-
          You murmur, and look humble. She blows down your shirt, finds nothing there to beat, and lets you
          by.
        failure:
          - She hears you out, and puts you over the wall.
          - She leans. It is only a lean, but there is a wall on the other side of you.
        cost: {wound: 10}
      horn:
        do: Scratch behind her left horn
        tasks: [calm_animal]
        words: [scratch, horn, left, pet, pat, stroke]
        when: knows left_horn
        grade: routine
        success: Her eyes close. Half a ton of monarch subsides against the wall, and you step round.
        failure: Her left, it turns out. Not yours.
        cost: {wound: 10}
      salt:
        do: Lure her off with salt
        tasks: [distract, calm_animal, give]
        words: [salt]
        needs: salt
        grade: none
        success: >-
          You pour it on a stone. She leaves her post like any other official, and you walk up the lane.
        then: {take: salt}
      wall:
        do: Run along the top of the wall
        tasks: [balance, run, climb, sneak, jump]
        words: [wall, go around, go round, get past]
        grade: challenging
        success: She keeps pace with you the whole way, and is stopped only by the doorpost.
        failure: >-
          The wall is dry-stone, and goes back to being stones. You land in the nettles where you began.
        cost: {wound: 8, minutes: 5}
      call:
        do: Ask Ludivine to call her off
        tasks: [persuade, charm]
        words: [call, move, shift, ludivine]
        when: with ludivine
        grade: challenging
        success: >-
          Ludivine says something low, with no consonants in it. The cow backs the whole length of the lane
          like a bishop leaving a king, and you follow her to the door.
        failure:
          - “She’s her own cow,” says Ludivine, and watches you fret.
          - >-
            “If she doesn’t like you, I’d want to know why.” They both look at you until it tells on your
            nerves.
        cost: {stress: 5, minutes: 5}
    then: {send: {ludivine: cheese_hut}, move: cheese_hut}

  ankle:
    name: Nicolet’s ankle
    aka: [ankle, leg, foot, injury]
    at: cheese_hut
    person: nicolet
    text: Nicolet’s foot points somewhere his knee does not. Left much longer, it will stay that way.
    ways:
      set:
        do: Set Nicolet’s ankle
        tasks: [heal, repair, tie]
        words: [set, splint, straighten, fix, help the boy, help nicolet, help him]
        grade: challenging
        success: >-
          It goes home with a sound like a cork. When he can talk, he pulls a willow whistle from round his
          neck. “Show my grandmother. She’ll know I gave it, because nobody would steal it.” Ludivine,
          looking elsewhere, says that you may ask her for the good cheese.
        failure:
          - You pull, he screams, and it slides back as it was.
          - Your hands slip at the worst moment. He tells you, in a whisper, about your mother.
        cost: {stress: 8}
      salve:
        do: Bind the ankle with arnica
        tasks: [heal, repair, tie]
        words: [arnica, salve, bind, fix, help the boy, help nicolet, help him]
        needs: arnica
        grade: routine
        success: >-
          The swelling eases enough for the bone to find its own way. He gives you a willow whistle from
          round his neck. “For my grandmother. She’ll know.” Ludivine says gruffly that you may ask her for
          the good cheese.
        failure: He kicks at the first touch, with the other foot, and you must start again.
        cost: {stress: 5}
        then: {take: arnica}
    then: {give: whistle, renown: 5, regard: {nicolet: 2, ludivine: 2}, promise: ludivine.supper}

  walkway:
    name: the walkway
    aka: [gap, pegs, trough, sluice, ledge, channel]
    at: flume
    kinds: [gap, height]
    blocks: ban_wood
    text: >-
      A walkway one plank wide runs along the outside of the trough. In the middle, for five yards, there
      are only the pegs.
    passed: >-
      You reach sound planking, and find you have been holding your breath since the other side. The trough
      comes ashore among tree roots, and your knees have their say.
    ways:
      pegs:
        do: Step from peg to peg
        tasks: [balance, jump, climb]
        words: [pegs, peg, step, cross, walk the plank]
        grade: hard
        success: >-
          Six pegs. You give each your whole attention, as you might six dying relatives, and then there is
          plank again. The trough comes ashore among tree roots, and your knees have their say.
        failure:
          - The third peg turns. You catch the trough with your chin and one arm, and work your way back.
          - >-
            A peg snaps and you drop astride the one behind. It is some time before you can think about the
            town.
        cost: {wound: 13, minutes: 10}
      roped:
        do: Rope yourself to the trough and cross
        tasks: [tie, balance, climb]
        words: [rope, cross]
        needs: rope
        grade: routine
        success: >-
          With a loop round the trough it is merely horrible. You are over in five minutes. The trough comes
          ashore among tree roots, and your knees have their say.
        failure: >-
          You slip, and the rope holds. You revolve for a while above the river before you can climb back.
        cost: {stress: 10, minutes: 10}
      trough:
        do: Crawl along inside the trough
        tasks: [squeeze, wade, swim]
        words: [crawl, inside, trough, channel, shut the sluice]
        when: not knows sluice
        grade: challenging
        success: >-
          You go through on your elbows with snow water pouring in at your collar and out at your cuffs. The
          trough comes ashore among tree roots, and your knees have their say.
        failure:
          - You cork the trough. The water piles over your head, and you back out choking.
          - The cold locks your arms, and you have to go back and beat them on the rock.
        cost: {fatigue: 1, minutes: 15}
        then: {minutes: 15}
      sluice:
        do: Shut the sluice and crawl the dry trough
        tasks: [squeeze, repair, push]
        words: [sluice, crawl, inside, trough, shut]
        when: knows sluice
        grade: routine
        success: >-
          The mallet slows and stops. You cross the cliff on your stomach, seeing nothing but wet wood, and
          recommend it. The trough comes ashore among tree roots, and your knees have their say.
        failure: The sluice board jumps its groove, and the water fetches you out backward.
        cost: {fatigue: 1, minutes: 10}
        then: {minutes: 20}
    then: {move: ban_wood, minutes: 20}

  windthrow:
    name: the fallen timber
    aka: [timber, trunks, windthrow, fallen trees, tangle, slide, timber slide, trees, logs, avalanche]
    at: ban_wood
    kinds: [trail, height]
    blocks: town_gate
    text: >-
      Last winter’s avalanche has laid ten acres of spruce across the path, and nobody has been allowed to
      touch it.
    passed: You come out below the fallen timber, with a good deal of it in your hair.
    ways:
      over:
        do: Clamber through the fallen timber
        tasks: [climb, squeeze, cut, navigate]
        words: [clamber, go around, go round, way through]
        grade: challenging
        success: >-
          Over, under, over, and once, for no reason you can reconstruct, backward. Then terraces, then rye:
          the first good crop in three years, and all of it on the valley floor.
        failure:
          - You fight your way into a sort of cage, and have to fight your way out by the same door.
          - A trunk rolls and drops you into the branches below. You crawl out on the uphill side.
        cost: {fatigue: 1, minutes: 15}
        then: {move: town_gate, minutes: 40}
      notches:
        do: Follow Ludivine’s notches
        tasks: [track, navigate]
        words: [notches, notch, marks]
        when: knows notches
        grade: routine
        success: >-
          A year of Sundays has worn a neat tunnel through the wreck. Halfway along there is a place where
          two people sit. Then terraces, then rye: the first good crop in three years, and all of it on the
          valley floor.
        failure: You follow a woodpecker’s notches for some way, and have to come back.
        cost: {stress: 5}
        then: {move: town_gate, minutes: 20}
      slide:
        do: Ride the timber slide down to the town
        tasks: [balance, ride]
        words: [slide, timber slide, chute, sled]
        grade: hard
        success: >-
          You sit on a slab of bark and lift your heels. The forest becomes a noise. You finish in a heap of
          sawdust outside Sembrey, smoking slightly, with half an hour in hand.
        failure: At the first bend the slide goes left. You limp back up to the path, picking out splinters.
        cost: {wound: 15, minutes: 10}
        then: {move: town_gate, renown: 5}

  # Sembrey

  cordon:
    name: the barrier
    aka: [cordon, pole, checkpoint, gate, culvert, grating, barrier, arch]
    at: town_gate
    person: bruchez
    kinds: guard
    blocks: square
    text: A pole has been laid across the arch on two barrels. Nobody from the works is to pass.
    passed: By the time the corporal has an opinion, you are two streets into Sembrey.
    ways:
      plead:
        do: Tell the corporal what is coming
        tasks: [persuade, intimidate]
        words: [flood, dam, lake, water, coming, warn, drown, let me, midnight]
        when: not knows chalk_marks
        grade: hard
        success: >-
          He listens to the end. Then he lifts the pole off its barrels and examines it closely for woodworm
          until you have gone by.
        failure:
          - >-
            “That is a report concerning the lake,” he says, and writes it down, slowly, with the wrong
            hand.
          - “That’s what was said in May.” He makes you stand by the wall until you are calmer.
        cost: {stress: 6, minutes: 10}
      official:
        do: Present the letter as official correspondence
        tasks: [deceive, show, persuade]
        words: [letter, official, correspondence]
        when: knows loophole
        grade: challenging
        success: >-
          “Official correspondence,” says the corporal, with something like tenderness. “Why didn’t you
          say?” The pole goes up.
        failure:
          - “It’s in pencil,” he says unhappily, with his men listening. “Official is ink.”
          - You let slip the word “lake”. He shuts his eyes, and has to begin the form again.
        cost: {stress: 5, minutes: 10}
      chalk:
        do: Offer to overpower the corporal
        tasks: [persuade, deceive]
        words: [overpower, chalk, nine inches]
        when: knows chalk_marks
        grade: routine
        success: >-
          You lay one finger on his chest. “I am overpowered,” he calls to the guardroom, and lifts the pole
          himself.
        failure: One of his men looks out just then, and he has to be a corporal for ten more minutes.
        cost: {stress: 5, minutes: 10}
      fine:
        do: Pay something toward the fine in advance
        tasks: [bribe]
        words: [fine, pay]
        pay: 8
        grade: routine
        success: >-
          He works out that eight batzen buys a fifth of a rumour, writes a receipt, and lets you in to
          spread it.
        failure: You are too open about it, and he is obliged to be insulted.
        cost: {regard: {bruchez: -1}}
      culvert:
        do: Slip in through the culvert
        tasks: [sneak, squeeze, swim, wade]
        words: [culvert, leat, grating]
        when: not knows culvert
        grade: hard
        success: >-
          There are four inches of air, and the tannery has had them first. You surface inside the town.
        failure: You meet a grating, and the leat holds you against it for a while before you can claw back.
        cost: {fatigue: 1, minutes: 10}
      ledge:
        do: Take Perpétue’s way through the culvert
        tasks: [sneak, squeeze, wade]
        words: [culvert, leat, grating, ledge]
        when: knows culvert
        grade: routine
        success: >-
          The grating lifts out on the left. There is a ledge, a candle end, and eleven pounds of tobacco.
          You come up inside the town.
        failure: The ledge is under water tonight, and you step where it isn’t. The leat spits you back out.
        cost: {fatigue: 1, minutes: 5}
      letter:
        do: Show the corporal the letter
        tasks: [show, give, persuade]
        words: [letter]
        when: [not knows loophole, has letter]
        grade: hard
        skill: persuasion
        success: >-
          He reads the address and takes great care to read no further. “For the President,” he says. “I
          have no orders about the President.” The pole goes up.
        failure: >-
          He gets as far as “dam”, and folds it up again. “That concerns the lake,” he says, and keeps you
          standing while he wishes it didn’t.
        cost: {stress: 5, minutes: 10}
      duck:
        do: Slip under the pole
        tasks: [sneak, tumble, squeeze]
        grade: hard
        success: >-
          You wait until he has both hands and all seven fingers on his pipe, and go under like a cat under
          a gate.
        failure: >-
          You come up on the other side with your nose against a button. He walks you back round the
          barrels, and takes down your particulars.
        cost: {stress: 5, minutes: 10}
      bluff:
        do: Say you are wanted at a sickbed
        tasks: [deceive, disguise, persuade]
        words: [doctor, priest, midwife, birth, sickbed]
        when: not knows loophole
        grade: hard
        success: >-
          “That’ll be Widow Luy,” says the corporal, who knows that she is perfectly well. He lifts the
          pole.
        failure: >-
          He asks whose sickbed, and waits while you sweat through the names you know in Sembrey. There is
          one, and it is the President’s.
        cost: {stress: 6, minutes: 5}
      errand:
        do: Claim to be the doctor
        tasks: [deceive, disguise, persuade]
        words: [doctor, priest, midwife, birth, sickbed]
        when: knows loophole
        grade: challenging
        success: He looks at your hands, which have been hauling spoil since May. “Pass, Doctor,” he says.
        failure: One of his men comes out to show you a boil. You do not come out of it well.
        cost: {stress: 6, minutes: 10}
    then: {move: square}

  tower_door:
    name: the tower door
    aka: [door, stairs, stair door, lock, tower key, key]
    at: belfry
    person: barbe
    kinds: [guard, door]
    text: The door to the bell stairs is locked, and the key is on the sexton’s belt.
    passed: The way to the bell stairs is open.
    ways:
      ask:
        do: Ask Barbe to open the tower
        tasks: [persuade, charm, intimidate, show]
        words: [open, unlock, key, let me, flood, dam, lake, coming, warn, letter, ring the bell]
        grade: hard
        success: >-
          She looks for a long moment at the state of your boots. “Nobody would do that to good leather for
          a joke,” she says, and unlocks it.
        failure:
          - “They were sure in May, too.” She sweeps you back as far as the mat.
          - She asks if you will be digging, afterwards, if you are wrong. You have no answer ready.
        cost: {stress: 6, minutes: 5}
      bed:
        do: Tell Barbe she can keep the bed
        tasks: [persuade, talk]
        words: [bed, sister, perpetue]
        when: knows the_bed
        grade: routine
        success: >-
          The broom hits the floor. “She said that? The walnut?” Barbe has gone grey. “Mother of God, we are
          all going to die,” she says, and runs for the lock.
        failure: “She can’t give what was never hers,” says Barbe, and you get the whole history.
        cost: {stress: 5, minutes: 10}
      why:
        do: Tell Barbe why May was not her fault
        tasks: [persuade]
        words: [blind, theodule, fault, registers, courage]
        when: knows blind_keeper or knows registers
        grade: routine
        success: >-
          She hears it with her eyes shut. “I rang for what I was shown,” she says, trying the weight of it.
          Then she holds out the key.
        failure: It comes out sounding like an accusation, and she turns her back.
        cost: {regard: {barbe: -1}}
      force:
        do: Break the tower door
        tasks: [force, pick_lock]
        words: [break, kick, smash]
        grade: hard
        success: >-
          The staple tears out of the post. “That’s 1640, that door,” says Barbe, but she stands aside.
        failure: The door was built with the Savoyards in mind. Something gives in your shoulder.
        cost: {wound: 10}
      lever:
        do: Lever the door with the crowbar
        tasks: [force]
        words: [crowbar]
        needs: lever
        grade: routine
        success: One short crack. Barbe adds it to some account she is keeping.
        failure: The bar slips and finds your kneecap.
        cost: {wound: 8}

  bell:
    name: the bell
    aka: [bell, bell rope, alarm, tocsin]
    at: belfry
    when: cleared tower_door
    text: Up the stairs hangs a ton and a half of bronze. The council has had the clapper taken out.
    ways:
      beat:
        do: Beat the bell with a loose stone
        tasks: [force, attack, use, perform, push]
        words: [ring, beat, stone, strike, hit, sound, pull the rope]
        grade: challenging
        success: >-
          It is not a holy noise, but it is a large one. You keep on until your teeth buzz, and below you
          the shutters open one after another.
        failure:
          - >-
            You lug up a stone, and it bursts at the first blow. The bell says something under its breath,
            and one dog barks.
          - You swing, miss the lip, and nearly follow your arm down the shaft. Sembrey hears nothing.
        cost: {fatigue: 1, minutes: 5}
      hammer:
        do: Ring the bell with cold iron
        tasks: [force, attack, use]
        words: [hatchet, crowbar, hammer, iron]
        needs: hammer
        grade: routine
        success: >-
          Three strokes and a pause, three and a pause. The pigeons leave for good. All over Sembrey, doors
          begin to open.
        failure: The iron leaps out of your stung hand, and you go down sixty stairs after it.
        cost: {fatigue: 1, minutes: 5}
      rehang:
        do: Hang the clapper and ring
        tasks: [tie, repair, use]
        words: [clapper, hang, ring]
        when: has clapper
        grade: none
        success: >-
          You buckle her tongue back in and throw your weight on the rope. She has three weeks of things to
          say.
        then: {take: clapper, renown: 5, stress: -8}
    then: {renown: 5}

  crowd:
    name: the crowd
    aka: [townspeople, people, town, everyone, villagers, them]
    at: square
    when: cleared bell
    kinds: request
    text: >-
      All Sembrey is in the square with its arms folded. Nobody is going near the steps. They ran last time,
      and they want to know who rang that bell.
    passed: >-
      Somebody picks up a child and starts for the steps, and that settles it. Sembrey begins to climb.
    ways:
      speech:
        do: Get on the fountain and tell them
        tasks: [persuade, perform, intimidate, show]
        words: [speech, fountain, warn, evacuate, flood, run, high ground, steps, uphill, lead, letter, dam,
          tell them, read them the letter]
        grade: hard
        success: >-
          You have no voice left, so they have to be quiet to hear it. A baker unties his apron. Then they
          are all moving.
        failure:
          - “Who’s paying for my leg from last time?” somebody calls, and it becomes a meeting.
          - >-
            A man with a clarinet explains that ice is stronger than water, being solid. Several people go
            home.
        cost: {stress: 8, minutes: 10}
      witness:
        do: Tell them what you saw under the dam
        tasks: [persuade, perform]
        words: [saw, dam, hay cart, arch, leak]
        when: knows saw_leak
        grade: challenging
        success: >-
          You give it to them in hay carts, which they understand. A woman at the front looks at your face,
          then at her geraniums, and goes to fetch her mother.
        failure:
          - They fall to arguing about what size of hay cart.
          - Your voice cracks at the important part, and somebody laughs.
        cost: {stress: 6, minutes: 10}
      confession:
        do: Read out the engineer’s confession
        tasks: [persuade, show, perform]
        words: [confession, letter, read]
        when: knows confession
        grade: routine
        success: >-
          An official has put in writing that something is his fault. Nobody present has ever heard of such
          a thing, and it frightens them up the steps like sheep.
        failure: The pencil has run, and you lose your place. The muttering closes over you.
        cost: {stress: 5, minutes: 10}
      notch:
        do: Point out how high it came in 1595
        tasks: [persuade, recall]
        words: [notch, "1595", inn, last time, flood line]
        when: knows flood_line
        grade: challenging
        success: >-
          Six hundred heads tip back to look at the notch on the inn, and then come level with their own
          bedrooms. They go.
        failure: “That was in olden times,” someone says, and there is general agreement.
        cost: {stress: 6, minutes: 10}
    then: {renown: 15, stress: -8, minutes: 10, send: {bruchez: square}}

  president:
    name: Dayer’s key
    aka: [key, hatch key, president's key]
    at: granary
    person: dayer
    kinds: [guard, request]
    guards: hatch_key
    text: >-
      Dayer’s left hand is closed round the key to the powder. While he has it, he will fire the dyke at the
      first sound of water, whoever is behind it.
    passed: The key is yours. Dayer looks at his empty hand as if it had stopped hurting.
    ways:
      reason:
        do: Tell Dayer there will be no beacon
        tasks: [persuade, show, give]
        words: [beacon, cloud, letter, midnight, quarter of an hour, key, dyke, flood, dam]
        grade: challenging
        success: >-
          “No quarter of an hour,” he repeats. He goes through the sum once more with that taken out, and
          you watch it come to murder. He puts the key on the desk. “Get them out. Then do as you think
          right. I am no longer a fit person.”
        failure:
          - “The cloud may lift,” he says, and goes back to the window.
          - He asks for your own estimate of the winter’s deaths, and waits, pen ready, until you look away.
        cost: {stress: 8, minutes: 10}
      door:
        do: Ask Dayer why he unlocked Nicolet’s door
        tasks: [persuade]
        words: [unlocked, door, nicolet, lock-up, let him go]
        when: knows open_door
        grade: routine
        success: >-
          “I thought he would run home,” says Dayer. “I thought they would all come and sit on the dyke, and
          it would be out of my hands.” He has to open the fingers with his other hand. “Take it. You
          choose. I have chosen every night for ten nights.”
        failure: “The lock was faulty,” he says, and for a while will say nothing else.
        cost: {stress: 5, minutes: 10}
      threat:
        do: Threaten to tell the town what he planned
        tasks: [intimidate]
        grade: hard
        success: >-
          “Célestine’s school friends,” he says. “Yes. They would hear of it.” He slides the key across
          without looking at you.
        failure: “Twelve of them dug the hole,” he says. “The rest have been careful not to ask.”
        cost: {regard: {dayer: -1}, minutes: 5}
      snatch:
        do: Snatch the key
        tasks: [steal, palm]
        grade: hard
        success: He lets go of it to turn a page. He sees it go, and you see him decide to be too slow.
        failure: His fist shuts like a trap, with a piece of your finger in it.
        cost: {regard: {dayer: -1}, wound: 4}
    then: {give: hatch_key, renown: 5}

  admission:
    name: the question of the Gravels
    aka: [admission, signature, act, citizenship, commune]
    at: granary
    person: dayer
    when: cleared president
    kinds: request
    text: >-
      If the dyke is blown, the Gravels people lose their right to live anywhere. Dayer could sign them into
      the commune, if you can spare the time to make him.
    passed: Dayer takes a paper from the drawer and signs it, all sixty-one names.
    ways:
      argue:
        do: Press Dayer to admit the Gravels people
        tasks: [persuade, intimidate]
        words: [sign, admit, citizens, join, take them in, make them citizens]
        when: not knows drafted_act
        grade: hard
        success: >-
          “If we take their ground, they have paid the entry fee,” he says slowly. “It could be put like
          that. It could be put under Receipts.” He writes out sixty-one names without asking you for one.
        failure:
          - “Sixty-one more mouths brings it back to the first of September.” He shows you the working.
          - “The council would have my head,” he says, and goes into which of them would have which part.
        cost: {stress: 5, minutes: 10}
        then: {minutes: 20}
      draft:
        do: Put February’s act in front of him
        tasks: [persuade, show]
        words: [sign, february, drawer, draft, pen, admit, citizens, join, take them in, make them citizens]
        when: knows drafted_act
        grade: routine
        success: >-
          You dip the pen and hold it out until it is easier for him to take it. He signs, seals it, and
          sits back like a man put ashore.
        failure: He gets as far as the A, and starts dividing again.
        cost: {stress: 5, minutes: 10}
        then: {minutes: 10}
      winter:
        do: Give Dayer the figure he left out
        tasks: [persuade]
        words: [thirty, figure, error, sum, road, winter, sign, admit, citizens]
        when: knows road_winter
        grade: routine
        success: >-
          “Thirty,” he says. “On the road. I had them down as nought.” It is the error he asked for, and he
          thanks you, and signs.
        failure: He wants to know thirty out of how many, and you did not ask.
        cost: {stress: 5, minutes: 10}
        then: {minutes: 10}
    then: {give: signed_act, renown: 10}

  wheat:
    name: the wheat
    aka: [sacks, sack, grain, corn]
    at: granary
    when: [cleared president, cleared crowd]
    text: >-
      If the dyke is left whole, the wheat drowns. Half of it might be got up the steps, at the price of
      most of an hour.
    ways:
      chain:
        do: Call the town back to pass the sacks up
        tasks: [persuade, carry, lift, push]
        words: [chain, carry, move, save, pass]
        grade: challenging
        success: >-
          They come down again, which is braver than going up. The sacks climb the hill from hand to hand,
          and you stay until the chain can do without you.
        failure:
          - You have just convinced them that it is death to be down here. They remain convinced.
          - A sack bursts on the ninth step, and the chain dissolves into people filling their hats.
        cost: {fatigue: 1, minutes: 10}
        then: {minutes: 40, fatigue: 1}
      gendarmes:
        do: Leave the sacks to the corporal’s men
        tasks: [persuade, carry]
        words: [gendarmes, men, corporal]
        when: gendarmes
        grade: none
        success: >-
          The gendarmes have been waiting all their careers for something to be plainly the right thing.
          They have a chain of eighty going before you reach the door.
        then: {minutes: 10}
    then: {renown: 10}

  hearths:
    name: the fourteen households
    aka: [households, families, people, everyone, hearths, them]
    at: gravels
    person: zita
    kinds: request
    text: >-
      Dyke or no dyke, nobody should be in a riverbed tonight. But a cold hearth is an eviction, and not one
      household will stir until Zita does.
    passed: Zita gets up, and sixty people get up with her. They file away toward the hillside.
    ways:
      urge:
        do: Beg Zita to lead them uphill
        tasks: [persuade, charm, intimidate, deceive]
        words: [leave, flood, uphill, warn, get out, evacuate, powder, run, move]
        grade: hard
        success: >-
          She finishes the row. “If this is a trick to get us off,” she says, “I shall live to be a hundred,
          near you.” Then she whistles, and the huts empty.
        failure:
          - “We’ve been told to move for fire, plague, and a bishop’s visit,” she says. “Water’s new.”
          - She asks where they are to come back to, and weaves while you fail to say.
        cost: {stress: 8, minutes: 10}
      embers:
        do: Tell Zita to take the fires along
        tasks: [persuade]
        words: [fire, fires, embers, coals, pots, carry]
        when: knows carry_fire
        grade: challenging
        success: >-
          She turns it over like a lawyer, and laughs through her nose. Soon fourteen soup pots are going up
          the hillside in a line, each with a glow in it.
        failure:
          - “That’s the boy talking. He thinks a law is a kind of riddle.”
          - “And the chimney? Do I take that under my arm?”
        cost: {stress: 6, minutes: 10}
        then: {set: embers}
      token:
        do: Show Zita the willow whistle
        tasks: [persuade, show, give]
        words: [whistle]
        when: has whistle
        grade: routine
        success: >-
          “I made him that to call for help with,” she says. “Fifteen years, and he’s never been humble
          enough.” She blows it herself, and every door opens.
        failure: She thinks it means he is dead, and it takes a terrible ten minutes to undo that.
        cost: {stress: 8, minutes: 10}
      bet:
        do: Tell Zita it is a bad bet
        tasks: [persuade]
        words: [bet, bad bet, decent]
        when: knows zitas_bet
        grade: routine
        success: >-
          “Thank you,” says Zita. The bundles are out from behind the doors before she has finished standing
          up.
        failure: You soften it, and she hears the softness, and sits back down.
        cost: {stress: 5, minutes: 10}
      act:
        do: Read Zita the sixty-one names
        tasks: [show, persuade, give]
        words: [act, names, deed, read, admission]
        when: has signed_act
        grade: none
        success: >-
          She cannot read, so she has you do it, and each one answers and goes to stand on the path. Her own
          is last. “Again,” she says. “Just that one.”
        then: {minutes: 5}
    then: {renown: 10, stress: -8, minutes: 10, send: {zita: nowhere}}

  mine:
    name: the powder
    aka: [hatch, iron hatch, mine, kegs, fuse, gunpowder, charge]
    at: dyke
    when: [cleared crowd, cleared president, cleared hearths]
    text: >-
      Both hillsides are full of people, and the last stragglers will run when you do. Behind the hatch are
      eight kegs, a fuse and a flint. Blow the dyke, and the flood takes the Gravels and their graves. Leave
      it, and the flood takes the town. Nobody is coming to tell you which.
    ways:
      fire:
        do: Light the fuse and give the river the Gravels
        tasks: [burn, fire]
        words: [light the fuse, light the powder, fire the powder, blast, detonate, explode, save the town,
          light it, flood the gravels, blow up, blow it, blow the dyke, blow the powder]
        grade: none
        success: >-
          The key turns easily; Dayer has kept it oiled. The fuse takes at the first spark and goes off into
          the dark, busily, like someone with good news. You run.
        then: {set: dyke_blown}
      spare:
        do: Drown the powder and give the river the town
        tasks: [throw]
        words: [drown the powder, soak the powder, wet the powder, spare the gravels, spare the dyke,
          throw the key, save the gravels, flood the town, spare the huts, save the huts,
          leave the dyke alone, leave the dyke whole, leave the powder]
        grade: none
        success: >-
          You roll the kegs out one at a time and let the river have them, so that nobody can think better
          of it. Then you throw in the key, and run.
        then: {set: dyke_spared}

  # Encounters

  hail:
    name: the hailstorm
    aka: [hail, storm, weather, lightning]
    kinds: weather
    text: Your hair lifts, every buckle on you begins to sing, and the sky lets go a cartload of hail.
    passed: The storm goes off to bother Italy.
    ways:
      push:
        do: Put your head down and push on
        tasks: [run, endure]
        grade: challenging
        skill: endurance
        success: >-
          It is like being stoned by a very large number of very small people. You come out the other side.
        failure:
          - >-
            Lightning hits something close enough to taste. You find you are lying down, facing the way you
            came.
          - A stone like a walnut splits your eyebrow, and you cannot see to go on.
        cost: {wound: 10, minutes: 10}
      crouch:
        do: Sit it out under a boulder
        tasks: [hide, shelter, wait]
        grade: routine
        skill: survival
        success: You share an overhang with a marmot, neither of you referring to it, until the noise stops.
        failure: Your boulder turns out to be where the water goes. You are driven out, shuddering.
        cost: {fatigue: 1}
        then: {minutes: 20}

  rotten_snow:
    name: the rotten snow
    aka: [snow, hole, crust, drift]
    kinds: trail
    text: The crust lets you in to the armpits. Your feet are waving in a space with a stream at the bottom.
    passed: You get out, and leave a hole the shape of a worried person.
    ways:
      swim:
        do: Spread your arms and wriggle out
        tasks: [squeeze, climb, swim, dig]
        grade: challenging
        success: You come out by inches, like a cork, and roll until the snow sounds solid.
        failure:
          - The edge breaks off, and so does the next edge.
          - You gain a foot and lose a foot and a half.
        cost: {fatigue: 1, minutes: 10}
      staff:
        do: Lay your staff across the hole
        tasks: [climb, lift, use]
        words: [staff, alpenstock, pole]
        needs: alpenstock
        grade: routine
        success: Seven feet of ash makes a bridge, and you chin yourself onto it.
        failure: One end sinks, and tips you back in.
        cost: {fatigue: 1}

  rockfall:
    name: the falling stones
    aka: [rockfall, stones, rocks, gully]
    kinds: gap
    text: >-
      The thaw has loosened something overhead. Stones are crossing the path ahead, humming, at irregular
      intervals.
    passed: The stones go on falling, behind you.
    ways:
      dash:
        do: Dash across between stones
        tasks: [run, tumble, jump]
        grade: challenging
        success: Something plucks at your coat tail. Afterward there is a hole in it, quite neat.
        failure:
          - One the size of a loaf takes you on the shoulder and sits you down where you started.
          - You start, think better of it, and are hit on the way back.
        cost: {wound: 13}
      time:
        do: Watch the stones and pick your moment
        tasks: [decipher, navigate, wait, examine]
        words: [watch, time, moment, count]
        grade: routine
        skill: perception
        success: They come in families, with a pause after the grandmother. You walk across in the pause.
        failure: There is no pattern. A splinter of rock opens your cheek while you are establishing this.
        cost: {wound: 8}

  herd_dog:
    name: the stray dog
    aka: [dog, mastiff, stray, hound]
    kinds: beast
    text: >-
      A herd dog whose herd was eaten stands in the path. It has a spiked collar, far too big for it now,
      and it is looking at your calves.
    passed: The dog remembers an appointment.
    ways:
      face:
        do: Order the dog home
        tasks: [intimidate, calm_animal]
        grade: challenging
        success: It is so long since anyone told it to do anything that it wags, and goes.
        failure:
          - It has no home, and makes the point on your forearm.
          - It waits until you have finished, and takes you by the knee.
        cost: {wound: 10}
      feed:
        do: Throw the dog your bread
        tasks: [give, throw, calm_animal, distract]
        words: [bread, loaf, feed]
        needs: bread
        grade: none
        success: >-
          A March loaf will keep it occupied until about Thursday. It looks after you as you go, memorising.
        then: {take: bread, set: fed_dog, stress: -5}

  burst_trough:
    name: the burst trough
    aka: [leak, burst, waterfall, spout, board]
    kinds: water
    text: A side board springs, and the whole flume begins emptying itself across the plank you need.
    passed: You are past the burst, and no wetter than it is possible to be.
    ways:
      through:
        do: Edge through the spout
        tasks: [balance, wade, run]
        grade: challenging
        success: >-
          You go through with your cheek against the wood and your eyes shut, there being nothing you wish
          to see.
        failure:
          - The water takes your feet off the plank. You hang by your fingers, and go back the way you came.
          - It hits you like a calf. You retreat on all fours, having seen straight down.
        cost: {stress: 12}
      plug:
        do: Wedge the board back
        tasks: [tie, repair, push]
        words: [wedge, plug, fix, mend]
        grade: routine
        success: Moss, a peg and the heel of your hand. It is how it was done last time.
        failure: The board comes back at you with the flume behind it.
        cost: {wound: 8}
        then: {minutes: 15}

  hungry_men:
    name: the charcoal burners
    aka: [burners, men, robbers, bandits, brothers]
    kinds: guard
    text: >-
      Two charcoal burners step out with a cudgel between them. They have not done this before, and the
      elder asks if you would mind giving them your money.
    passed: The charcoal burners go back into the trees, blaming each other.
    ways:
      warn:
        do: Tell them about the lake
        tasks: [persuade, talk]
        words: [lake, flood, warn]
        grade: challenging
        success: >-
          “Our aunt’s in the gorge,” says the younger. They leave at a run, and then one comes back for the
          cudgel.
        failure:
          - “We had that in May,” says the elder, and hits you, apologetically.
          - They think you are making fun of them. It gives them the confidence to use the cudgel.
        cost: {wound: 10}
        then: {renown: 5}
      pay:
        do: Give them three batzen
        tasks: [bribe, give]
        pay: 3
        grade: none
        success: They thank you. The younger starts to look for change.
      roar:
        do: Walk straight at them
        tasks: [intimidate, attack, run]
        grade: challenging
        success: You have come over a mountain today and it shows. They part like a gate.
        failure: The cudgel, to everyone’s surprise, connects.
        cost: {wound: 14}
