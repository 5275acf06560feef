obstacles:
  # The fingerpost
  pie_paddle:
    name: the pie paddle
    aka: [paddle, peel, arm, fingerpost arm, missing arm, sign]
    at: inn
    when: [knows arm_at_inn]
    text: The fingerpost’s missing arm hangs beside the oven, between shifts as a pie paddle.
    kinds: [request, guard]
    ways:
      ask:
        do: Talk Dorcas out of the paddle
        tasks: [persuade, charm, haggle]
        words: [dorcas, give back, return, hand over, ask for the arm, ask for the paddle, have the arm,
          have the paddle]
        grade: challenging
        when: [with dorcas, not dorcas_confessed]
        success: >-
          Dorcas holds out through two more batches. “Oh, take it,” she says. “They only come back, anyhow.
          There’s nothing at the sea but the edge.”
        failure:
          - “What arm?” says Dorcas, and slides six pies into the oven on it, looking you in the eye.
          - >-
            “That’s been in my family for generations,” says Dorcas. “We were named Sea.” You have not risen
            in her estimation.
        cost: {regard: {dorcas: -1}}
      owned:
        do: Ask for the arm, now she has owned up
        tasks: [take, persuade, talk]
        words: [ask for the arm, ask for the paddle]
        grade: none
        when: [dorcas_confessed]
        success: >-
          Dorcas scrapes off the worst of the gravy and hands it over. “You didn’t make a song about it.
          There’s a supper owing to you for that.”
        then: {promise: dorcas.supper}
      carve:
        do: Make her a proper paddle
        tasks: [craft, repair, cut]
        words: [new paddle, proper paddle, replacement, carve, whittle]
        grade: routine
        success: >-
          An hour with a barrel stave and the kitchen cleaver produces something with a real handle. Dorcas
          tries it on a pie, sniffs, and trades. “And a supper, when you want it.”
        failure:
          - The stave splits, and you are left with aching arms and two very long spoons.
          - You make a fine paddle, an inch wider than the oven. It was tiring, too.
        then: {promise: dorcas.supper, regard: {dorcas: 1}}
        cost: {fatigue: 1}
      pinch:
        do: Walk off with it between batches
        tasks: [steal, sneak, palm, take]
        words: [between batches, grab]
        grade: challenging
        success: >-
          You leave the oven side with one leg unaccountably stiff. Nobody in the One Night would dream of
          asking.
        failure:
          - >-
            It has just come out of the oven. You put it back, quickly, and go and hold a tankard for a
            while.
          - You take hold of the end that has been in the fire, and the hook keeps the paddle.
        cost: {wound: 8}
    passed: There is a moment when nobody is defending the paddle, and you are on the right end of it.
    then: {give: arm}
  bare_post:
    name: the bare socket
    aka: [socket, fingerpost, post, signpost, stump, arm, sign]
    at: cross
    when: [has arm]
    text: The fingerpost’s empty socket is nine feet up, on the side toward the coast.
    kinds: height
    ways:
      climb:
        do: Shin up and peg the arm in
        tasks: [climb, repair, use, drop, give, tie]
        words: [put back, replace, attach, hang, peg, fit, fix, mend, put the arm back]
        grade: routine
        success: >-
          You go up with the arm under your chin and knock the peg home with your shoe. Everyone at the
          Cross looks the way it points, for a while, and then goes on with what they were doing. The five
          pence is brought out in a saucer.
        failure:
          - >-
            The post has been greased by two centuries of leaning. You come down it much as you went up, but
            faster, and the arm lands on you.
          - You get the arm in, lean back to admire it, and bring it with you to the ground.
        cost: {wound: 8}
      carter:
        do: Get a carter to lend you his wagon roof
        tasks: [persuade, charm]
        words: [carter, wagon, roof, leg up]
        grade: routine
        success: >-
          A carter backs under the post, and you do the job standing on a load of turnips. “So that’s where
          it is,” he says, reading. He has been looking since April. The five pence is handed up to you.
        failure: The carter says he can’t stop, and explains why at length, while your temper frays.
        cost: {stress: 5, minutes: 20}
    passed: >-
      By one means and another the arm goes home in its socket, and the five pence is counted into your
      hand.
    then: {take: arm}

  # The bell
  sunk_tongue:
    name: the sunken clapper
    aka: [clapper, tongue, pond, millpond, sluice, water]
    at: mill
    when: [knows tongue_at_mill]
    text: The bell’s clapper lies at the deep end of the millpond, under ten feet of green.
    kinds: water
    ways:
      dive:
        do: Dive for the clapper
        tasks: [swim, hold_breath, wade, take]
        words: [dive, underwater, get the clapper, fetch the clapper, jump in, fish it out]
        grade: challenging
        success: >-
          Down through the warm, then the cold, then the black, until your hand closes on iron. You walk it
          up the bank along the bottom, wearing a good deal of the pond.
        failure:
          - You seize something long and heavy, and fight it to the surface, and it is a mangle roller.
          - The cold shuts on your chest a yard short. You come up empty-handed and whooping.
        cost: {fatigue: 1}
      drag:
        do: Drag for it with a rope
        tasks: [throw, tie, use, forage, push]
        words: [rope, drag, noose, hook]
        grade: routine
        needs: rope
        success: >-
          On the fifth cast the noose takes hold, and the clapper comes up through the weed with a long,
          rude, sucking noise, its first remark in a year.
        failure:
          - You land a boot, a kettle and the other boot. Your shoulders have had enough for now.
          - The noose catches a root, and you haul on the county for some time.
        cost: {fatigue: 1}
      drain:
        do: Ask Wystan to draw the pond down
        tasks: [persuade, talk]
        words: [drain, draw down, open the sluice, draw the pond]
        grade: none
        when: [wystan_confessed, with wystan]
        success: >-
          He winds up the sluice, and you both watch the water go. He fetches the clapper out himself, and
          cleans it with his sleeve. “Tell the curate to ring it for something cheerful first.”
        then: {regard: {wystan: 1}, minutes: 45}
    passed: The pond gives up the clapper, with a bad grace and a quantity of weed.
    then: {give: tongue}
  empty_bell:
    name: the empty bell
    aka: [bell, belfry, ladder, clapper, tongue]
    at: chapel
    when: [has tongue]
    text: The bell waits with its mouth open at the top of a long, thin ladder.
    ways:
      carry:
        do: Carry the clapper up the ladder
        tasks: [climb, repair, carry, use, give, drop]
        words: [hang, put back, replace, attach, fit, fix, mend, put the clapper back]
        grade: challenging
        success: >-
          You buckle it in one-handed, and your elbow does the rest. The note goes through you like cold
          water and out over the fields. All across Tarry, people stand up straight and realise they are
          late.
        failure:
          - >-
            The ninth rung was only ever a suggestion. You and the clapper arrive on the flagstones in that
            order.
          - The clapper swings, the ladder follows it, and a pew breaks your fall, on its springs, twice.
        cost: {wound: 10}
      hoist:
        do: Hoist it up on a rope
        tasks: [tie, lift, push, use]
        words: [rope, hoist, haul]
        grade: routine
        needs: rope
        success: >-
          It goes up turning, like a ham, and you follow at leisure and buckle it in. The first stroke
          shakes a year’s dust from the rafters. Far off, a dog who has never heard it goes out of his mind
          with joy.
        failure: The knot slips at the top. You get most of yourself out of the way.
        cost: {wound: 8}
    then: {take: tongue}

  # The swarm
  wild_bees:
    name: the swarm
    aka: [bees, swarm, lime, hollow lime, queen, margaret]
    at: wood
    when: [knows swarm_gone]
    text: Annis Thrale’s swarm hangs from the hollow lime like a brown beard, talking to itself.
    kinds: beast
    ways:
      slow:
        do: Ease the swarm into your shirt
        tasks: [calm_animal, catch, take, climb]
        words: [shirt, slowly, gently, clover, collect, gather, get the bees]
        grade: hard
        success: >-
          You knot your spare shirt, think about clover, and give the bough one firm shake. Nine thousand
          bees drop in with a sound like a sigh.
        failure:
          - You think about clover, and then, for an instant, about being stung. They oblige.
          - One goes up your sleeve to look round, and sends for the rest. You leave at a run.
        cost: {wound: 10}
      smoke:
        do: Smoke them drowsy
        tasks: [fire, burn, use]
        words: [smoke, lantern, candle]
        grade: routine
        needs: light
        success: >-
          Damp leaves over your flame make a fat white smoke. The hum sinks to a snore, and you bundle them
          up like washing.
        failure: >-
          The wind turns. You are thoroughly subdued, and the bees, who are not, come over to see why.
        cost: {wound: 8}
      hum:
        do: Hum Annis’s note
        tasks: [perform, gesture, calm_animal]
        words: [hum, note, sing]
        grade: none
        when: [knows bee_note]
        success: >-
          You find the note, and the swarm finds you. It pours down into your bundled coat like warm
          treacle, the old queen last, pretending it was her idea.
    passed: >-
      It is not how a beekeeper would have done it, but the bees end up in a bundle and you end up holding
      it.
    then: {give: swarm}
  empty_hive:
    name: the empty hive
    aka: [hive, skep, bees, swarm]
    at: orchard
    person: annis
    when: [has swarm]
    text: The end hive stands ready, with a white cloth spread up to its door.
    ways:
      hand:
        do: Hand the bees to Annis
        tasks: [give, drop, use, show]
        words: [return, hand over]
        grade: none
        success: >-
          Annis puts her ear to the bundle. “Margaret, you old fool,” she says, and tips them up the cloth.
          You get five pence, a pot of honey, and the offer of a doctoring whenever you need it.
      walk:
        do: Walk them in yourself
        tasks: [calm_animal]
        words: [walk them, myself, cloth]
        grade: challenging
        success: >-
          You shake them out, and they march up the cloth like a congregation. Annis listens to the last one
          in. “Not bad,” she says, which is talked of for days. She adds five pence, a pot of honey, and a
          doctoring whenever you need it.
        failure: >-
          They march the wrong way, up you. It takes a goose wing and some stings to get them back in the
          bundle.
        then: {renown: 4}
        cost: {wound: 8}
    then: {take: swarm}

  # The Alderman
  pike:
    name: the Alderman
    aka: [alderman, pike, fish, mere, jetty]
    at: fen
    when: [knows alderman]
    text: >-
      Off the end of the jetty lies something like a sunken door, with a glint of gold about its neck. The
      Alderman is in.
    ways:
      cheese:
        do: Fish for him with cheese
        tasks: [forage, use, distract, throw, give]
        words: [cheese, bait, rind]
        grade: challenging
        needs: cheese
        success: >-
          You borrow a line from the willow. He takes the cheese like a man accepting a bribe, and for a
          quarter of an hour it is not clear who has caught whom. Then he is on the planks.
        failure:
          - He tows you off the jetty and twice round the mere, and spits the cheese back at you.
          - He inspects the cheese from both sides, and then you. You hold still until you cramp.
        then: {take: cheese}
        cost: {fatigue: 2}
      grapple:
        do: Go in after him
        tasks: [catch, attack, swim, wade, forage, shoot]
        words: [bare hands, grab, wrestle, catch, go in after, go fishing]
        grade: hard
        success: >-
          It is like wrestling a wet staircase. But you get a fist through the chain, and you both come up
          the bank, and he is the more surprised.
        failure:
          - You get both arms round him. He lets you enjoy it, and then bites you and leaves.
          - >-
            The water bulges, something hits you behind the knees, and you crawl out bleeding from a neat
            curved row of holes.
        cost: {wound: 15}
      stamp:
        do: Stamp three times on the jetty
        tasks: [gesture, distract, calm_animal, perform]
        words: [stamp, stomp, three times, knock]
        grade: routine
        when: [knows three_stamps]
        success: >-
          He rises at once and lays his chin on the planks, like an old dog at a table. You have him out
          before he sees that you are not Jess.
        failure: >-
          On the third stamp the jetty gives way. It is a long, weary climb out, and he watches it without
          comment.
        cost: {fatigue: 1}
  verdict:
    name: the landed pike
    aka: [alderman, pike, fish, chain]
    at: fen
    when: [cleared pike]
    text: >-
      The Alderman lies in the wet at your feet, five feet long and older than anyone you know. The chain
      has worn a groove in him. He looks at you as if you had an appointment.
    ways:
      free:
        do: Take the chain and let him go
        tasks: [take, drop, cut, give, throw, tie]
        words: [let him go, release, free, put back, spare, let it go, take the chain, throw him back,
          throw it back]
        grade: none
        success: >-
          The chain comes off over his gills. He lies a moment in the shallows, breathing all the way down
          for the first time in years, and then he is a ripple, and then a private citizen.
        then: {set: pike_spared, stress: -10, regard: {jess: 2}, promise: jess.eel}
      kill:
        do: Knock him on the head
        tasks: [attack, cook]
        words: [kill, knock, finish, eat]
        grade: none
        success: >-
          It takes one blow. A passing reed-cutter gives you eight pence for the carcass, to be stuffed, and
          runs ahead with the news. The mere looks like any other pond.
        then: {set: pike_killed, money: 8, renown: 4}
    then: {give: chain}

  # The ram
  broken_stair:
    name: the gap in the stair
    aka: [gap, stair, stairs, staircase, steps]
    at: ruin
    when: [knows ram_lost]
    text: A ram stands at the very top of the staircase, against the sky. Halfway up, six steps are missing.
    kinds: [gap, height]
    ways:
      jump:
        do: Jump the gap
        tasks: [jump, run]
        words: [leap]
        grade: challenging
        success: >-
          There is a moment with a great deal of moor in it, and then you are lying on the upper flight,
          holding it tightly.
        failure:
          - You reach the far side with your fingertips, and the nettles with the rest of you.
          - You take off from a step that comes too. It is a long way down to the dining room.
        cost: {wound: 18}
      rope:
        do: Rope your way across
        tasks: [tie, climb, throw, use]
        words: [rope, lasso]
        grade: routine
        needs: rope
        success: >-
          The loop drops over a stone pineapple, and you go up the rope in a manner that nobody but a sheep
          sees.
        failure: The loop holds. The stone pineapple it is round does not, and follows you down.
        cost: {wound: 10}
      plank:
        do: Bridge it with an old beam
        tasks: [craft, carry, lift, balance, climb, repair]
        words: [beam, plank, bridge, climb the stair]
        grade: challenging
        success: >-
          You walk a roof beam up the stairs, end over end, and let it fall across. It is as good as a road,
          if you do not look at it.
        failure:
          - >-
            The beam is a hand too short, as you learn by dropping it through. You have carried it up for
            nothing.
          - Halfway up, the beam turns out to be mostly woodlice. You sit down, spent.
        cost: {fatigue: 2}
    passed: You gain the upper flight, and the ram turns to see who has been announced.
  stuck_ram:
    name: the Archdeacon
    aka: [ram, sheep, archdeacon]
    at: ruin
    when: [cleared broken_stair]
    text: >-
      The ram they call the Archdeacon occupies the top step, chewing. He has eaten everything up here and
      is too proud to mention it.
    kinds: beast
    ways:
      coax:
        do: Coax him down
        tasks: [calm_animal, persuade, distract, charm]
        words: [coax, lure, call, lead, get the ram down]
        grade: challenging
        success: >-
          You admire the view until he cannot bear to be ignored. He shoves past you, clears the gap like a
          thrown bolster, and trots off toward the fold.
        failure:
          - He hears you out, backs up one step, and replies with his forehead.
          - You hold out a tuft of grass. He takes it, and then takes you in the stomach.
        cost: {wound: 10}
      carry:
        do: Carry him down on your shoulders
        tasks: [carry, lift, push, take, catch]
        words: [shoulders]
        grade: hard
        success: >-
          You come down with eleven stone of outraged wool round your neck. On the ground he shakes himself,
          and leaves for the fold as though he had rescued you.
        failure: He goes limp, which doubles him. You get as far as your knees.
        cost: {fatigue: 2}
      sing:
        do: Sing “Who’s a Woolly Gentleman”
        tasks: [perform, gesture]
        words: [sing, song, woolly]
        grade: none
        when: [knows ram_song]
        success: >-
          By the second verse his lip is trembling. He follows you all the way down with his head against
          your leg, and runs for home, bawling.
    passed: The Archdeacon concludes that the top step has gone down in the world, and descends by himself.
  reckoning:
    name: Col’s thanks
    aka: [reward, crook, thanks]
    at: moor
    person: col
    when: [cleared stuck_ram]
    text: >-
      The Archdeacon is back among his ewes, giving his version. Col is holding out six pence and a crook.
    ways:
      accept:
        do: Accept the reward
        tasks: [take, talk]
        words: [reward, accept, collect, claim]
        grade: none
        success: >-
          “THANK YOU,” says Col, and two valleys hear it. He counts the coins into your hand, and gives the
          crook a last wipe.
        then: {money: 6}
      waive:
        do: Take the crook but not the money
        tasks: [give, gesture]
        words: [refuse, decline, keep the money, keep your money]
        grade: none
        success: >-
          Col looks at the coins, which were all he had. Then he turns toward Tarry and tells it what you
          did, from here.
        then: {renown: 5, regard: {col: 1}}
    then: {give: crook}

  # The charter
  cellar_door:
    name: the cellar door
    aka: [door, lock, oak door, hinges]
    at: ruin
    text: >-
      At the foot of the cellar steps is an oak door, the one thing here that still thinks it is a palace.
    kinds: door
    blocks: [cellar]
    ways:
      key:
        do: Unlock it with the cellar key
        tasks: [use]
        words: [key, unlock]
        grade: none
        when: [has cellar_key]
        success: The key turns like a spoon in cream. Somebody has been looking after this lock.
      pick:
        do: Pick the lock
        tasks: [pick_lock]
        words: [pick]
        grade: challenging
        needs: lockpick
        success: >-
          It is a grand lock, made to be admired, with three large simple thoughts in it. You have them one
          after another.
        failure:
          - The last ward springs back and takes a piece of your knuckle.
          - You have it, you have it, and you have a pick through the ball of your thumb.
        cost: {wound: 8}
      lever:
        do: Lever it with an iron bar
        tasks: [force]
        words: [bar, crowbar, lever, pry, prise]
        grade: routine
        needs: lever
        success: The door holds out nobly. The wall it is fixed to does not.
        failure: The bar skids out and rings on your shin.
        cost: {wound: 8}
      shoulder:
        do: Put your shoulder to it
        tasks: [force, push, attack]
        words: [shoulder, kick, barge, bash]
        grade: hard
        success: On the third run a hinge lets go, and you enter the cellar lying on the door.
        failure:
          - The door has kept out better people than you, and your shoulder will remember it.
          - There is a loud crack. It was not the door.
        cost: {wound: 10}
        then: {move: cellar}
    passed: The door gives up the pretence and swings in.
  pigeonholes:
    name: the pigeonholes
    aka: [pigeonhole, papers, records, scrolls, charter, documents, shelves]
    at: cellar
    text: >-
      There are six hundred pigeonholes, each with its roll of vellum. One of them is Tarry’s charter, and
      it is not under T.
    ways:
      socks:
        do: Look under S, for socks
        tasks: [search, examine, decipher, take]
        words: [socks, under s]
        grade: none
        when: [knows dry_socks, knows stewards_system]
        success: >-
          Salmon, Sapphires, Sermons (Shorter). Socks. It is tied up with a length of grey darning wool.
      puzzle:
        do: Work out the steward’s system
        tasks: [decipher, recall, search]
        words: [system, work out, find the charter, look for the charter]
        grade: challenging
        success: >-
          A manor under Venison, a bridge under Pears: he filed things by what was given for them. You try
          the humblest shelf, and there is Tarry, under Socks.
        failure:
          - You form a beautiful theory, and it leads you to a receipt for lard. Your head throbs.
          - It is not by date, place or size. You begin to take it personally.
        cost: {stress: 8}
      slog:
        do: Go through every one
        tasks: [endure, search]
        words: [every one, one by one, all of them]
        grade: routine
        success: >-
          Three hours, and five hundred and twelve rolls. You now know a great deal about drainage, and you
          have the charter.
        failure: Two hours in, you sneeze, and the pile you have read falls into the pile you have not.
        then: {minutes: 150, fatigue: 1}
        cost: {minutes: 90, fatigue: 1}
    then: {give: charter, learn: tax_coming, send: {prewitt: inn}}
  assessment:
    name: the assessment
    aka: [tax, ledger, roll, charter, case]
    at: inn
    person: prewitt
    when: [has charter]
    text: >-
      Prewitt has seen the seal. “That exempts travellers,” she says, and the room goes quiet. “You would
      have to satisfy me that these people are travelling.”
    kinds: request
    ways:
      argue:
        do: Argue that they are only resting
        tasks: [persuade, give, show, use, decipher, recall]
        words: [argue, resting, travellers]
        grade: challenging
        success: >-
          You take her through it: the luggage in the rafters, the unpaid slate, the graves with
          destinations on. Prewitt writes “In transit” ninety-one times, and blots it. The hat that goes
          round for you comes back heavy.
        failure:
          - >-
            You are doing well until somebody comes in to ask about his asparagus bed, which takes three
            years. Prewitt makes a note, and you feel the whole room wince.
          - “And the gentleman with the dovecote?” says Prewitt. You have no answer, and sweat.
        cost: {stress: 8}
      stage:
        do: Stage a general departure
        tasks: [deceive, perform, distract, disguise]
        words: [departure, pretend, stage, leaving]
        grade: challenging
        success: >-
          At your signal the whole inn stands, puts on its hat and says it must be going. It is entirely
          convincing; they do it every night. “In transit,” rules Prewitt, and a collection is taken for
          you.
        failure: >-
          Everyone gets as far as the door, where it looks like rain. You are left in the road by yourself,
          burning.
        cost: {stress: 8}
      grounds:
        do: Give her the grounds she wanted
        tasks: [give, show, talk, persuade]
        words: [grounds, slippers]
        grade: none
        when: [prewitt_confessed]
        success: >-
          Prewitt reads it twice. “The exemption will need watching,” she says. “By somebody on the spot.
          Just for a night or two.” Her inkhorn goes up in the rafters, and a collection is taken for you.
        then: {regard: {prewitt: 2}}
    passed: Prewitt considers it from every side, and writes “In transit”. A hat goes round for you.
    then: {take: charter}

  # The mail, and what was in it
  captain:
    name: the hold-up
    aka: [mailbag, mail, bag, crossbow]
    at: wood
    person: wilkin
    text: >-
      The mailbag is under Captain Dread’s foot, and a crossbow is pointed at a spot some way above your
      head.
    kinds: [guard, request]
    ways:
      talk_round:
        do: Talk him into retiring
        tasks: [persuade, charm, deceive]
        words: [retire, give up, go home]
        grade: challenging
        success: >-
          You point out that all the best highwaymen vanish mysteriously at the height of their fame. He is
          much struck. He pushes the bag over, and sets off to vanish at his sister’s.
        failure:
          - >-
            “Never!” he cries, and gives you the whole ballad. It has thirty-one verses, and wears on the
            nerves.
          - He stops his ears and hums until you could scream.
        cost: {stress: 6}
      rush:
        do: Take the bag off him
        tasks: [attack, steal, run, take, intimidate, sneak]
        words: [grab, rush, snatch]
        grade: challenging
        success: >-
          You walk up and take it. “Curses,” he says, with enormous relief, and asks if you are going back
          toward the market, and goes on ahead.
        failure:
          - >-
            He shuts his eyes and throws the crossbow, and by pure chance it gets you over the ear. “Sorry!
            Sorry. Beware.”
          - You trip on the one snare of his that has ever worked.
        cost: {wound: 10}
      dinner:
        do: Tell Wilkin his dinner is cold
        tasks: [talk, intimidate, persuade]
        words: [dinner, maud, sister]
        grade: none
        when: [knows wilkins_name]
        success: >-
          The stocking goes pale. “Did she say it cross, or just say it?” He is running before you can
          answer, and the bag is yours.
      defeat:
        do: Defeat him, handsomely
        tasks: [perform, attack, gesture]
        words: [defeat, duel, mock fight]
        grade: none
        when: [wilkin_confessed]
        success: >-
          You give him a good two minutes, up and down a log, with sticks. He yields, makes a speech, and
          goes home to the market to tell everyone how terrible you were.
        then: {renown: 4, regard: {wilkin: 1}}
    passed: >-
      The career of Captain Dread comes to an end. He leaves you the bag, and trails off toward the market
      and his sister.
    then: {give: mailbag, learn: mail_robbed, send: {wilkin: market}}
  mail_call:
    name: the giving-out of the post
    aka: [mailbag, mail, bag, post, letters]
    at: inn
    person: dorcas
    when: [has mailbag]
    text: Every eye in the room is on the mailbag. Dorcas has cleared a table.
    ways:
      hand:
        do: Hand over the mailbag
        tasks: [give, drop, show, use]
        words: [deliver, hand over, return]
        grade: none
        success: >-
          Dorcas deals the letters like cards. They nearly all say “Where are you?” She counts you out eight
          pence, and then holds up the last one and goes quiet. “Odo Pell. You take it, my duck. I’d only
          cry.”
      cry:
        do: Call out the names yourself
        tasks: [perform]
        words: [call out, names, announce]
        grade: routine
        success: >-
          You do it from a table, with pauses, and every letter gets a cheer. Dorcas pays the eight pence.
          One is left at the bottom, for Odo Pell at the Cross, and nobody will meet your eye, so you keep
          it.
        failure: >-
          You read out a name, and then, carried away, the first line. The silence is dreadful. You put
          everything back in the bag.
        then: {renown: 3}
        cost: {stress: 6}
    then: {take: mailbag, give: letter, learn: odos_letter}
  odos_answer:
    name: Odo’s answer
    aka: [letter, answer, reply, philippa]
    at: cross
    person: odo
    when: [has letter]
    text: >-
      Odo knows the handwriting from where he sits, and has you hold it open for him. “Come or don’t,” it
      ends, “only say which.” He looks at you like a man on a ledge.
    ways:
      go:
        do: Tell him to go to her
        tasks: [persuade, intimidate, charm, give]
        words: [go to her, marry, coast, walk]
        grade: challenging
        when: [not odo_confessed]
        success: >-
          He stands. The trunk will not come, because of the ivy, so he has it sent on, and presses his
          wedding buckles on you. Then he walks off down the coast road, quite fast, like someone carrying a
          full basin.
        failure:
          - He gets one foot into the road. “After plum season,” he says, and sits, and you could shake him.
          - “I should need a haircut,” he says. It is like pushing a wet rope, and as good for the temper.
        then: {set: odo_went, send: {odo: nowhere}}
        cost: {stress: 6}
      no_reason:
        do: Tell him she hasn’t asked for a reason
        tasks: [persuade, talk, give]
        words: [reason, go to her]
        grade: none
        when: [odo_confessed]
        success: >-
          He reads it again. “She doesn’t ask why,” he says. “Eleven years I’ve been working on why.” He
          gives you his wedding buckles, as too showy for a man in his position, and sets off for the coast
          on foot. He does not even look at the tree.
        then: {set: odo_went, send: {odo: nowhere}, stress: -10}
      stay:
        do: Help him write an honest no
        tasks: [craft, forge, gesture, talk]
        words: [write, stay, honest, say no]
        grade: none
        success: >-
          It takes nine drafts to get it down to “I am so sorry. I live here.” He looks at the last three
          words for a long time. Then he gives you the wedding buckles, and drags his trunk across to the
          inn, to ask about a room.
        then: {set: odo_stayed, send: {odo: inn}, minutes: 40}
    then: {take: letter, give: buckles}

  # Big Maud
  gerald:
    name: Gerald
    aka: [gerald, stone, weight]
    at: market
    when: [knows maud_unbeaten]
    text: >-
      Anyone who means to wrestle Maud must first get Gerald, the market’s big stone weight, up onto the
      scales.
    ways:
      lift:
        do: Lift Gerald
        tasks: [lift, carry, take]
        words: [heave, pick up]
        grade: challenging
        success: >-
          Gerald comes up by inches, with a worm on him, and goes on the pan. He weighs one Gerald. There is
          a little applause.
        failure:
          - You see stars, and one or two relatives. Gerald does not notice.
          - You raise him just far enough to learn what the rest would be like.
        cost: {fatigue: 1}
      roll:
        do: Walk him up a plank
        tasks: [push, craft, decipher, use]
        words: [plank, roll, ramp, lever]
        grade: routine
        success: >-
          A plank, a cabbage for a chock, and Gerald goes up like a lord going to bed. Nobody has ever said
          it had to be done stupidly.
        failure: Gerald gets most of the way up, and comes back to see your foot.
        cost: {wound: 8}
  bout:
    name: the bout with Maud
    aka: [bout, ring, match, wrestling]
    at: market
    person: maud
    when: [cleared gerald]
    text: Maud has put down the cheeses and is waiting in the ring, hopefully.
    ways:
      strength:
        do: Wrestle her fair and square
        tasks: [attack, lift, push]
        words: [wrestle, grapple, throw]
        grade: very_hard
        success: >-
          Nobody is ever able to say how. There is a long, creaking stillness, and then Maud goes over like
          an elm. “Oh,” she says, from the sawdust. “It’s quite restful.” She gives you the belt and the ten
          pence lying down.
        failure:
          - You go up. She is right, you can see the river. Then you come down.
          - She tucks your head in, so that it won’t get hurt, and throws the rest of you at the leeks.
        cost: {wound: 10}
      dodge:
        do: Keep moving until she overreaches
        tasks: [tumble, endure, distract, taunt, run]
        words: [dodge, tire, feint]
        grade: hard
        success: >-
          On the fortieth circuit she reaches for where you were, and goes on reaching. The thud brings down
          an awning. She lies there beaming, and points you to the belt and the ten pence.
        failure:
          - You run round her until you are tired, and then she picks you up and sets you outside the ring.
          - You feint left. She waits there until you come back.
        cost: {fatigue: 2}
      hook:
        do: Use the Mangler’s heel hook
        tasks: [attack, tumble, use]
        words: [heel, hook, mangler, trip, left]
        grade: challenging
        when: [knows heel_hook]
        success: >-
          She steps in with the left, and it is not there. Maud lands full length, and gazes at the sky with
          tears of interest. “So that’s what it’s like.” The belt is yours, and the ten pence; somewhere up
          the lane a small, clerical voice cheers.
        failure: >-
          You hook her heel a moment early, while she is still standing on it. It is like tripping a church.
          She lays you out with real regret.
        cost: {wound: 8}

  # Work
  pots:
    name: the dirty pots
    aka: [pots, dishes, sink, washing up, work, job]
    at: inn
    text: A stack of pots by the sink is worth two pence to anyone with two hours.
    ways:
      scrub:
        do: Scrub pots for two pence
        tasks: [endure, gesture]
        words: [scrub, wash, clean, work, do the dishes]
        grade: routine
        success:
          - >-
            You work down through the week’s dinners to the bare iron. Two pence, and hands like a drowned
            man’s.
          - Two hours of sand and hot water, with all the talk of the house going by behind you. Two pence.
          - One pot turns out to be copper. You get two pence and are shown to people.
        failure:
          - You put a great effort into one black pan, which was meant to be black. No pay.
          - The stack goes over, and you spend your strength and your wages picking it up.
        then: {money: 2, minutes: 90}
        cost: {fatigue: 1, minutes: 60}
        clears: false
  sacks:
    name: the wagonload of sacks
    aka: [sacks, sack, wagonload, loft, work, job]
    at: mill
    text: A wagonload of sacks wants carrying to the loft, at four pence the load.
    ways:
      haul:
        do: Carry sacks for four pence
        tasks: [carry, lift, push, endure, gesture]
        words: [haul, work, unload]
        grade: routine
        success:
          - >-
            Forty sacks, nineteen stairs. You come out white as a ghost, four pence richer, and without a
            thought in your head.
          - By the second hour you and the sacks have reached an understanding. Four pence, floury.
        failure:
          - A sack bursts on the top stair, and the sweeping takes your wages and your legs.
          - Your knees resign at the twelfth sack. It is paid by the load.
        then: {money: 4, minutes: 170, fatigue: 2, stress: -5}
        cost: {fatigue: 2, minutes: 60}
        clears: false
  picking:
    name: the plum baskets
    aka: [baskets, basket, picking, work, job]
    at: orchard
    text: Empty baskets stand under the trees. Filling them pays two pence and some plums.
    ways:
      pick:
        do: Pick plums for two pence
        tasks: [climb, forage, gesture]
        words: [pick plums, harvest, fill, work, pick some plums]
        grade: routine
        success:
          - >-
            Two hours with your head in a tree, and nobody wanting anything. Two pence, and the split ones
            to keep.
          - You fill six baskets and, in the way of business, yourself. Two pence and a hatful.
        failure:
          - The best plum on the tree is occupied. Your hand swells too much to go on.
          - The bough was propped for a reason. You land on the morning’s work.
        then: {money: 2, give: plums, minutes: 110}
        cost: {wound: 8, minutes: 30}
        clears: false
  pitch:
    name: the buskers’ barrel
    aka: [barrel, pitch, crowd, audience]
    at: market
    text: An upturned barrel is kept for anyone who cares to sing for coppers.
    ways:
      busk:
        do: Perform for coppers
        tasks: [perform, tumble]
        words: [busk, sing, juggle, dance]
        grade: challenging
        success:
          - >-
            You give them something sad about a road. It goes down very well, and there are three pence in
            the hat.
          - An hour and a half of everything you know. Three pence, and a request for the goose one again.
        failure:
          - Your audience is one duck, which is then sold.
          - A man listens closely to the end, and asks if you have finished with the barrel.
        then: {money: 3, minutes: 75, fatigue: 1}
        cost: {stress: 6, minutes: 30}
        clears: false

  # Encounters
  boar:
    name: the boar
    aka: [boar, pig, hog, beast]
    text: >-
      A piece of the undergrowth turns round and is a boar. It has small eyes, and has already made up its
      mind.
    kinds: beast
    ways:
      tree:
        do: Get up a tree
        tasks: [climb, flee, jump]
        words: [tree, oak]
        grade: routine
        success: >-
          The oaks might have been bent for the purpose. The boar has a long scratch against yours, and goes
          off to be angry elsewhere.
        failure:
          - You are most of the way up when it helps you with a tusk.
          - The branch bows politely, and hands you back down to the boar.
        then: {minutes: 20}
        cost: {wound: 16}
      stand:
        do: Stand and fight it
        tasks: [attack, shoot, intimidate]
        words: [fight]
        grade: hard
        success: You fetch it one across the snout. It stands amazed, and then remembers an engagement.
        failure:
          - It goes through you like a cart through a gate, and turns round for another look.
          - You hit it on the forehead, which is what the forehead is for. It opens your leg.
        then: {renown: 3}
        cost: {wound: 24}
    passed: The boar loses the thread, snorts, and barges off through the thickest thing it can find.
  mantrap:
    name: the mantrap
    aka: [trap, mantrap, jaws, plate]
    text: >-
      Something clicks under your foot. You are standing on the plate of an old mantrap, and only rust is
      making up its mind.
    ways:
      spring:
        do: Jump clear
        tasks: [jump, tumble, run, flee]
        words: [leap]
        grade: challenging
        success: It shuts on the place where you were, with a clang that empties the trees.
        failure:
          - It rakes your calf and sticks half shut, with your boot still in its mouth.
          - You are quick, but it has had forty years to get ready. It bites, and hangs on to your heel.
        cost: {wound: 18}
      wedge:
        do: Wedge the jaws with a branch
        tasks: [repair, craft, force, use, pick_lock]
        words: [wedge, branch, stick, jam, disarm]
        grade: routine
        success: >-
          You reach a dead branch, by inches, and feed it in beside your ankle. The trap eats that instead.
        failure: The branch is rotten. It slows the jaws, which is the best that can be said.
        cost: {wound: 12}
  fog:
    name: the fog
    aka: [fog, mist, murk]
    text: Fog arrives all at once, like a lid. Every direction is now the same direction.
    kinds: [weather, trail]
    ways:
      steer:
        do: Feel out the way
        tasks: [navigate, track]
        words: [path, way]
        grade: challenging
        success: >-
          You keep the wind on one ear and the sound of water on the other, and walk out of it as if through
          a curtain.
        failure:
          - You come on some footprints and follow them eagerly, until there are two sets.
          - After a hard half hour you reach a bush you have come to know well.
        cost: {fatigue: 1}
      sit:
        do: Sit it out
        tasks: [wait, rest, shelter, endure]
        words: [sit, wait]
        grade: none
        success: >-
          You sit in a white room the size of yourself for two hours, with your thoughts. Then it is taken
          away.
        then: {minutes: 90, stress: 5}
      rhyme:
        do: Follow the carters’ rhyme
        tasks: [recall, perform, navigate]
        words: [rhyme, verse]
        grade: none
        when: [knows carters_rhyme]
        success: >-
          Moss to the left hand, wet to the right. By the sixth verse you are in clear air, and owe Tib an
          apology.
    passed: The fog thins, tears, and goes off to bother someone else.
  strays:
    name: the stray dogs
    aka: [dogs, dog, pack, strays, hounds]
    text: >-
      Five spotted coach dogs, long out of a situation, have spread out around you. Their ribs show, and so
      do their teeth.
    kinds: beast
    ways:
      sit:
        do: Order them to sit
        tasks: [intimidate, calm_animal, deceive, talk]
        words: [sit, heel, command]
        grade: challenging
        success: >-
          Five rumps hit the heather. They look astonished, and then so grateful that you have to walk away
          quickly.
        failure:
          - It comes out as a request. The nearest takes you by the calf.
          - They can tell you have never owned a carriage. One gets your wrist.
        cost: {wound: 12}
      drive:
        do: Drive them off
        tasks: [attack, shoot, throw]
        words: [stones]
        grade: challenging
        success: >-
          One yelp is enough. They draw off in pairs, from habit, on either side of a coach that is not
          there.
        failure: While you deal with the one in front, the one behind deals with you.
        cost: {wound: 16}
    passed: The dogs exchange looks, and trot away in formation.
  mire:
    name: the mire
    aka: [mire, bog, mud, quicksand]
    text: >-
      The nice green patch was not grass. You are in to the thighs, and the fen is swallowing thoughtfully.
    ways:
      flat:
        do: Lie flat and crawl
        tasks: [squeeze, swim, wade, climb, rest, flee]
        words: [crawl, lie flat, float]
        grade: challenging
        success: >-
          You lie back, against all instinct, and row yourself out with your arms. The fen lets go with a
          kiss.
        failure:
          - You get one leg out by standing on the other. Now it is the waist.
          - You struggle, which it likes.
        cost: {fatigue: 1}
      rope:
        do: Get a rope round a stump
        tasks: [throw, tie, use, push]
        words: [rope]
        grade: routine
        needs: rope
        success: The loop holds, and you draw yourself like a cork.
        failure: You haul with all your strength, and the stump joins you.
        cost: {fatigue: 1}
      rhyme:
        do: Do as the carters’ rhyme says
        tasks: [recall, perform]
        words: [rhyme, verse]
        grade: none
        when: [knows carters_rhyme]
        success: Back like a baby and arms like a clock. You feel a fool, and then you feel solid ground.
  swan:
    name: the swan
    aka: [swan, bird, cob]
    text: >-
      A swan comes down the causeway with its wings up and its neck drawn back. It is the size of an
      armchair, and it was here first.
    kinds: beast
    ways:
      bigger:
        do: Make yourself the bigger bird
        tasks: [intimidate, attack, taunt]
        words: [coat, flap, hiss]
        grade: challenging
        success: >-
          You spread your coat and hiss. The swan looks you up and down, and withdraws, as from someone who
          has been drinking.
        failure:
          - It has seen bigger. The wing catches you across the ear like a wet plank.
          - You hiss. It turns out to be a thing that one does not say. You are beaten into the reeds.
        cost: {wound: 10}
      round:
        do: Go round by the water
        tasks: [wade, sneak, swim, flee]
        words: [round, detour]
        grade: routine
        success: >-
          You wade a wide, cold, respectful half circle. The swan turns on the spot to watch you do it.
        failure: It can swim, of course. You flounder back to where you started, with its help, and blown.
        cost: {fatigue: 1}
    passed: The swan decides that it has made its point.
  cloudburst:
    name: the cloudburst
    aka: [rain, storm, downpour, hail, weather]
    text: >-
      The air goes cold and smells of pennies. Then the rain comes down so hard that there is no room to
      walk between it.
    kinds: weather
    ways:
      shelter:
        do: Rig a shelter
        tasks: [shelter, craft, hide, wait]
        words: [cover]
        grade: routine
        success: >-
          You get under a bank with bracken over your knees, and watch it happen to everything else. It is
          one of life’s better half hours.
        failure: >-
          Your roof collects the rain beautifully, and delivers it all at once. You shiver until you ache.
        then: {stress: -5}
        cost: {fatigue: 1}
      slog:
        do: Put your head down and bear it
        tasks: [endure, run]
        words: [push on]
        grade: challenging
        success: >-
          There comes a point when you can get no wetter, and it is a kind of freedom. The rain sees this
          and stops.
        failure: It turns to hail. You end up crouched where you began, with your teeth going.
        cost: {fatigue: 2}
    passed: The rain stops as if somebody had come into the room.
