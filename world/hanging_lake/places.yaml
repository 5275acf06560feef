places:
  ice_dam:
    name: the ice dam
    aka: [dam, glacier, works]
    map: [3, 0]
    description: >-
      You stand on a wall of dirty ice as high as five steeples. On one side lies the lake, flat and green,
      with whole larches standing drowned in it. On the other is a great deal of air. The tunnel that took
      sixty men a month to cut is spouting meltwater down the outer face, and a painted gauge shows how
      little good it has done.
    again:
      - The lake is where you left it, which cannot be said for long.
      - You are back on the dam. It ticks underfoot like a cooling stove.
    ambience:
      - Something deep in the ice groans and thinks better of it.
      - A floe the size of a barn turns over in the lake without a sound.
      - The cold comes up through your boot nails.
      - Grit trickles down the face of the dam.
    exits:
      camp: {minutes: 15, aka: [down, south],
        text: You go down through the moraine with the spray on your neck.}
    features:
      lake:
        name: the lake
        aka: [water, larches, larch, floe]
        text: >-
          It is a beautiful colour. Ten feet down you can see the roof of a cowshed, with the stones still
          on it to keep it from blowing away.
      tunnel:
        name: the tunnel
        aka: [gallery, spout, meltwater, waterfall]
        text: >-
          Six hundred feet, cut from both ends by men in wet sacking. The water leaves it in a long arc and
          lands, you notice, exactly on the foot of the dam.
      gauge:
        name: the gauge
        aka: [pole, marks]
        text: >-
          A fir pole ringed in red. In three days the lake has dropped thirty feet. There are a hundred and
          seventy more.
    finds:
      - text: Someone has left in a hurry and without his dinner. You take the bread.
        then: {give: bread}

  camp:
    name: the works camp
    aka: [camp, canteen, shop]
    map: [3, 1]
    busy: true
    description: >-
      Turf huts, on a shelf chosen for being higher than the lake. The canteen is a door laid across two
      barrels, with a slate of debts hung behind it. Below, the valley road runs confidently down to the
      edge of a landslip; a goat path goes west to the bridge, and a hut with a red door stands well away
      from everything else.
    again:
      - The camp smells of wet wool and onions, as before.
      - More of the huts stand empty than when you last looked.
    ambience:
      - Somebody is drying socks on a shovel.
      - Two Piedmontese are arguing about whose cousin has work in Lyon.
      - A mule regards the mountains with dislike.
      - Smoke crawls out of the turf roofs and lies down again.
    exits:
      ice_dam: {minutes: 20, aka: [up, north], text: You climb back toward the noise.}
      powder_hut: {minutes: 3, aka: [east, red door]}
      bridge:
        minutes: 25
        aka: [west, goat path, path]
        text: The goat path takes you west along the hillside. The goats, you conclude, were narrow.
    features:
      slate:
        name: the slate
        aka: [debts, slate of debts, barrels]
        text: >-
          Sixty names, all in arrears. Against “Nicolet, runner” she has put two batzen for cheese, and then
          rubbed it out with her thumb.
      road:
        name: the valley road
        aka: [road, landslip, gorge]
        text: >-
          It ends in mid-sentence. A quarter-mile of it is in the gorge, and the gorge is where the lake
          will go.
      huts:
        name: the turf huts
        aka: [huts, bunks]
        text: Eight men to a hut, sleeping in shifts, so that the straw has not been cold since May.
    finds:
      - text: In the straw of your own bunk are three batzen that you had been blaming on a Savoyard.
        then: {money: 3}
    phases:
      - when: clock lake 5
        busy: false
        again: The diggers have gone, and taken the doors.
        ambience:
          - A sock has been left on a shovel.
          - The turf roofs have stopped smoking.

  powder_hut:
    name: the powder hut
    aka: [hut, magazine, store]
    map: [4, 1]
    indoors: true
    description: >-
      Stone walls and a flimsy roof, so that any mistake will go upward. The racks are bare. A ledger hangs
      on a nail beside the tool locker, over a shovel.
    again:
      - The hut still smells of bad eggs.
      - You duck in under the lintel, treading lightly from habit.
    ambience:
      - Black grains crunch in the cracks of the floor.
      - The roof lifts a little in the wind and settles.
      - A notice forbids smoking in three languages.
      - It is the only dry place for miles.
    exits:
      camp: {minutes: 3, aka: [west, out]}
    features:
      ledger:
        name: the ledger
        aka: [book, nail]
        text: >-
          Powder was no use on ice, and it has all been signed away. “6 June. Eight kegs to the Commune of
          Sembrey, for removing stumps.” It seems a lot of stumps.
        then: {learn: eight_kegs}
      racks:
        name: the racks
        aka: [rack, shelves, notice]
        text: Eight clean circles in the dust.
      shovel:
        name: the shovel
        aka: [shovel, spade]
        text: Copper, so as not to strike sparks. Its edge would fit behind a hasp.
    finds:
      - text: Behind the racks, in defiance of the notice, somebody keeps a tinderbox.
        then: {give: tinderbox}

  bridge:
    name: the broken bridge
    aka: [bridge]
    map: [2, 1]
    description: >-
      A side stream comes down a cleft here, between two stone piers that used to have a bridge on them. A
      dead larch leans over the near bank, and one beam of the old deck lies in the driftwood. On the far
      bank a tin Saint Christopher looks out of his box like a man who has been told not to get involved.
    again:
      - The two piers go on facing each other.
      - You come back into the noise of the stream.
    ambience:
      - Boulders knock together under the water.
      - A dipper walks into the current and out again, showing off.
      - The spray tastes of slate.
      - The bank trembles very slightly, all the time.
    exits:
      camp: {minutes: 30, aka: [east, back]}
      beacon:
        minutes: 45
        aka: [west, across, up, far bank]
        text: The path climbs in zigzags through alpenrose. You count thirty-one, and stop counting.
    features:
      saint:
        name: Saint Christopher
        aka: [saint, shrine, box, tin saint]
        text: >-
          Patron of river crossings. Somebody has left him a fresh plait of osier, basket-maker’s work. The
          first runner got this far, then.
        then: {stress: -4}
      piers:
        name: the piers
        aka: [pier, stone piers, cleft]
        text: Dated 1595, and under that, smaller, “after the flood”.
      beam:
        name: the beam
        aka: [plank, log, driftwood, deck]
        text: >-
          Fourteen feet of the late bridge, and the torrent is twelve. You could just about walk it up on
          end and let it fall.
    finds:
      - text: An iron-shod staff has lodged in the driftwood. You hope its owner let go of it first.
        then: {give: alpenstock}
    phases:
      - when: cleared torrent
        description: >-
          The torrent goes down its cleft between two bare piers, and you have the measure of it now. From
          Saint Christopher’s box the path climbs west toward the beacon.

  beacon:
    name: the beacon
    aka: [spur, signal post]
    map: [1, 1]
    description: >-
      A bald spur with a stone kennel on it, big enough for one man. From here a fire is meant to be seen in
      Sembrey, but cloud sits on the col like a hen, and has for three days. Straight down in the gorge you
      can make out the roof of a sawmill. A brass spyglass is lashed to a post, aimed at the dam.
    again:
      - The wind on the spur has not let up.
      - You come out on the spur again. The cloud has not moved.
    ambience:
      - Choughs slide past below your feet.
      - The wind hums in the lashings.
      - From here the lake looks like something you could cover with a hand.
      - A rag of cloud comes by, feels your face, and goes on.
    exits:
      bridge: {minutes: 40, aka: [east, down, back]}
      col:
        minutes: 55
        aka: [south, up, pass]
        text: Grass gives way to scree and scree to old snow. Then the cloud takes you in.
    features:
      spyglass:
        name: the spyglass
        aka: [telescope, glass, post]
        text: >-
          You put your eye to it and see nothing at all. A spider has nested in the tube, and raised a
          family.
      sawmill:
        name: the sawmill
        aka: [mill, gorge, roof]
        text: >-
          Its chimney is smoking. There is washing out, and some of the washing is very small. No path goes
          down from here, but they would see a fire.
        when: not cleared wet_beacon
      kennel:
        name: the stone kennel
        aka: [kennel, shelter, hut]
        text: >-
          Everything inside is exactly in its place, and a string runs from the bed to the door, and from
          the door to the woodpile.
      empty_mill:
        name: the sawmill
        aka: [mill, gorge, roof]
        text: >-
          The door is open and the chimney has stopped. Nine specks sit on a ledge, well up, one of them on
          another’s knee.
        when: cleared wet_beacon
    finds:
      - text: Under a flat stone is the last keeper’s gentian, forgotten and much improved.
        then: {give: gentian}
    phases:
      - when: cleared wet_beacon
        again: You come out on the spur again. Down in the gorge, the washing has been left out.

  col:
    name: the col
    aka: [pass, snowfield]
    map: [1, 2]
    wilds: {threshold: 2, base_peril: 1, encounters: [hail, rotten_snow, rockfall]}
    description: >-
      Nine thousand feet up, and the view is of your own knees. A wooden cross marks the top, bearded with
      ice on one side. Beside it stands the first of a line of cairns; the second is a matter of faith.
      Somebody has left a snow pole leaning on it.
    again:
      - The cross comes out of the cloud, nearer than you expected.
      - You are on the col again, or somewhere just like it.
    ambience:
      - Water is running somewhere under the snow.
      - A ptarmigan creaks like a gate.
      - Your eyebrows drip.
      - The cloud brightens, raises your hopes, and thickens.
    exits:
      beacon: {minutes: 45, aka: [north, back]}
      pasture:
        minutes: 50
        aka: [south, down]
        text: >-
          You come out under the cloud as if from under a blanket, and there is green, and the sound of
          bells.
    features:
      cross:
        name: the cross
        aka: [wooden cross, ice]
        text: Seven names are cut in it, of people who sat down here for a moment.
      cairns:
        name: the cairn
        aka: [cairns, stones]
        text: Waist-high and carefully made. One long stone sticks out from it at the height of a hand.
      pole:
        name: the snow pole
        aka: [pole, marker]
        text: >-
          Ten feet of hazel. Held out in front, it would find the edge of anything a moment before you did.
    finds:
      - text: >-
          In a biscuit tin at the foot of the cross, the monks leave dried beef for travellers, with a note
          asking them to be moderate.
        then: {give: dried_beef}

  pasture:
    name: the high pasture
    aka: [pasture, alp, meadow]
    map: [1, 3]
    wilds: {threshold: 3, base_peril: 1, encounters: [hail, herd_dog], forage: sorrel}
    description: >-
      A green bowl full of small black cattle, built like bulls and looking for an argument. A spring runs
      into a log trough, where a spare cowbell hangs over the only long grass. The only way on is a walled
      lane to the cheese hut, and far beyond that, tiny and sunlit, you get your first sight of Sembrey.
    again:
      - The cattle look up, all together, and go on chewing.
      - You are back among the cowbells.
    ambience:
      - A marmot whistles, and the whole hillside goes indoors.
      - Two heifers lean their foreheads together and push.
      - The turf is stuck all over with gentians.
      - The bells never quite make a tune.
    exits:
      col: {minutes: 70, aka: [north, up, back]}
      cheese_hut: {minutes: 5, aka: [east, lane, in, inside]}
    features:
      view:
        name: the view of Sembrey
        aka: [sembrey, town, view, valley]
        text: >-
          A steeple, a big roof, a huddle of small ones. The river makes straight for a patch of grey flats,
          meets a long dyke, and is turned aside to run under the town.
      trough:
        name: the trough
        aka: [spring, log trough, water]
        text: You put your whole head in. It is like being slapped by someone who loves you.
        then: {fatigue: -1}
      cattle:
        name: the cattle
        aka: [herd, heifers]
        text: >-
          Hérens cows. They fight each June to settle who is queen, and give milk in their spare time. There
          is grazing here for eighty, and you count twenty-six.
      grass:
        name: the long grass
        aka: [grass, clover, hay]
        text: >-
          It grows behind the trough, where no cow can get her head. The queen has clearly given it a good
          deal of thought.
      cowbell:
        name: the spare cowbell
        aka: [cowbell, bell]
        text: As big as a bucket. It belonged to the last queen, and the present one still flinches at it.
    finds:
      - text: >-
          In the mud by the trough are the prints of one boot and a stick, a day old. They come up from the
          town, not down from the col.

  cheese_hut:
    name: the cheese hut
    aka: [hut, chalet, dairy]
    map: [2, 3]
    indoors: true
    description: >-
      One black room, mostly cauldron. Young cheeses sit along a shelf like a jury. There is a heap of hay
      in the corner, and a back door that opens on the head of the flume.
    again:
      - The warmth and the smell of whey close round you.
      - You stoop back into the smoke.
    ambience:
      - Whey drips from a cloth into a pail.
      - The fire shifts under the cauldron.
      - A fly walks round the rim of the cream pan, considering.
      - Smoke leaves by the roof wherever it can.
    exits:
      pasture: {minutes: 5, aka: [west, lane]}
      flume:
        minutes: 30
        aka: [south, down, back door, out]
        text: >-
          You follow a ditch of bright water round the hill. The hill gets steeper, and the ditch keeps
          going after the hill has stopped.
    features:
      cauldron:
        name: the cauldron
        aka: [pot, copper, whey, fire]
        text: >-
          Copper, and older than the hut. A ladle hangs on the rim for anyone who comes over the col, and
          you are anyone.
        then: {fatigue: -1, stress: -4}
      cheeses:
        name: the shelf of cheeses
        aka: [shelf, young cheeses]
        text: >-
          Each is branded with its owner’s mark. Several of the marks have a small cross added, and go to
          the heirs.
      hay:
        name: the heap of hay
        aka: [hay, heap]
        text: It has a Nicolet-shaped hollow in it, and beside that a second, neater one.
    finds:
      - text: On a beam you find arnica, meant for the cows. It does not say so on the pot.
        then: {give: arnica}

  flume:
    name: the flume
    aka: [bisse, channel, aqueduct, cliff]
    map: [2, 4]
    wilds: {threshold: 2, base_peril: 1, encounters: [rockfall, burst_trough]}
    description: >-
      Four hundred years ago somebody wanted water on the other side of this cliff, and hung a wooden trough
      across it on pegs. A little waterwheel lifts a mallet and lets it fall, so that the valley can hear
      that all is well. A spare plank leans against the rock. The river is a white thread between your feet.
    again:
      - The mallet is still knocking.
      - The cliff has not got any lower.
    ambience:
      - Tock, says the mallet.
      - Drips leave the trough and take a long time about it.
      - A wallcreeper opens its red wings on the rock beside you.
      - The timbers are soft and green, like old bread.
    exits:
      cheese_hut: {minutes: 45, aka: [north, up, back]}
      ban_wood:
        minutes: 20
        aka: [west, across, down, onward]
        text: >-
          The trough comes ashore among tree roots. Your knees, which have behaved well, now have their say.
    features:
      mallet:
        name: the mallet
        aka: [waterwheel, wheel, hammer]
        text: >-
          An alarm that works by stopping. It strikes you as a better system than the one you are part of.
      river:
        name: the river
        aka: [thread, gorge, drop]
        text: >-
          Sixty feet above the water, a line runs level along both walls of the gorge. Below the line, no
          tree is older than 1595.
        then: {learn: flood_line}
      planks:
        name: the spare plank
        aka: [plank, board]
        text: >-
          Cut for the repair in 1816, when the man who was to do it died. It would reach across the gap,
          with a thumb to spare.
    finds:
      - text: The flume-warden keeps a rope in a niche, for recovering flume-wardens.
        then: {give: rope}
    phases:
      - when: cleared walkway
        description: >-
          The wooden trough goes on across the cliff, and the worst of it is done. The mallet knocks. To the
          west, the far end comes ashore among spruces.

  ban_wood:
    name: the ban wood
    aka: [wood, forest, woods]
    map: [1, 4]
    wilds: {threshold: 2, base_peril: 1, encounters: [herd_dog, hungry_men], forage: sorrel}
    description: >-
      These spruces hold the snow off Sembrey, and it has been forbidden to cut one since before there were
      surnames. A painted board lists the penalties. Along the edge of the wood a timber slide, polished
      like a pew, drops out of sight toward the town.
    again:
      - The big trees close over you again.
      - It is as quiet under the spruces as it was before.
    ambience:
      - Needles take the sound out of your steps.
      - A nutcracker shouts the news of you from tree to tree.
      - Resin and woodsmoke come up the slope.
      - Beard lichen stirs on the dead branches.
    exits:
      flume: {minutes: 40, aka: [east, up, back]}
      town_gate:
        minutes: 25
        aka: [south, down, sembrey, town]
        text: >-
          Trees, then terraces, then rye. It is the first good crop in three years, and all of it is on the
          valley floor.
    features:
      board:
        name: the painted board
        aka: [board, penalties, sign]
        text: >-
          For a bough, ten batzen. For a tree, the right hand. The second has been struck out, but lightly.
      spruces:
        name: the spruces
        aka: [spruce, trees, bark]
        text: >-
          The nearest have been peeled as high as a woman can reach. That was last spring, when people were
          making bread of it.
      branch:
        name: the broken branch
        aka: [branch, bough, pole]
        text: >-
          Long, straight and already down, so that it is only a small crime. It would tell you which trunks
          mean to roll.
    finds:
      - text: Pushed under a root, where a law-abiding person would never look, is a hatchet.
        then: {give: hatchet}

  town_gate:
    name: the town gate
    aka: [gate, gateway, arch]
    map: [1, 5]
    description: >-
      Sembrey has one arch left of its walls, and is proud of it. A proclamation is pasted to the stone. To
      one side, a tannery hangs its hides over the mill leat, which slides under the houses through a low
      culvert. A hayrick stands across the road, with a goat tethered to it.
    again:
      - You smell the gate before you see it.
      - The arch again, and the proclamation.
    ambience:
      - A shutter bangs, somewhere inside the town.
      - The leat is running high and the colour of milk.
      - Geraniums stand on every sill, at about the height of your chest.
      - A cat watches from the top of the arch, well placed.
    exits:
      ban_wood: {minutes: 55, aka: [north, up, back]}
      square: {minutes: 5, aka: [east, in, through, town, sembrey]}
    features:
      proclamation:
        name: the proclamation
        aka: [notice, poster, paper]
        text: >-
          “Following the false alarm of 27 May, in which two persons died, whoever spreads reports
          concerning the lake shall be fined forty batzen. Dayer, President.” The paste is two days old.
      tannery:
        name: the tannery
        aka: [hides, leat, mill leat, culvert]
        text: The leat is a hand below the tannery’s doorstep. The tanner has put down a sack.
      hayrick:
        name: the hayrick
        aka: [hay, haystack, rick, straw]
        text: >-
          The first hay in three years, dry as a sermon, and well away from the houses. If it caught, a
          conscientious man would have to go and see to it.
        when: not cleared cordon
      goat:
        name: the goat
        aka: [tether, nanny]
        text: She has eaten all but one strand of her tether, and is looking at the corporal’s geraniums.
        when: not cleared cordon
    finds:
      - text: >-
          A carter has left his lantern on the mounting block. You will explain later, if there is a later.
        then: {give: lantern}
    phases:
      - when: cleared crowd
        description: >-
          Nobody is keeping the one arch left of Sembrey’s walls. The pole lies in the road, and the leat
          has come over the tannery’s doorstep.
        again: The gate stands open, with nobody to keep out of anywhere.
      - when: cleared cordon
        description: >-
          Sembrey has one arch left of its walls, with a proclamation pasted to it. The mill leat slides
          past the tannery and under the houses, a little higher than before.

  square:
    name: the square
    aka: [market, marketplace, town square]
    map: [2, 5]
    busy: true
    description: >-
      Tall wooden houses lean round a fountain. The belfry stands on a knuckle of rock to the north, the
      granary to the east, and a lane runs south to the dyke. Behind the inn, stone steps go up to the
      vineyards. There are two hundred of them, and the top hundred would do.
    again:
      - You cross the square again. It is the lowest place in town.
      - The fountain is still running, as if there were a shortage.
    ambience:
      - The inn sign swings in the warm wind.
      - The river sounds like a cart that never arrives.
      - There is a smell of soup.
      - Water is standing between the cobbles, though it has not rained here.
    exits:
      town_gate: {minutes: 5, aka: [west]}
      belfry: {minutes: 5, aka: [north, church, tower]}
      granary: {minutes: 3, aka: [east]}
      dyke: {minutes: 10, aka: [south, lane], text: The lane runs out between bean rows toward the river.}
    features:
      fountain:
        name: the fountain
        aka: [basin]
        text: You drink. There is grit in it, fine and grey; you last tasted it at eight this morning.
        then: {fatigue: -1}
      steps:
        name: the vineyard steps
        aka: [steps, vineyards, stairs]
        text: Steep, and one person wide. Two wreaths hang at the bottom, three weeks old.
      inn:
        name: the inn
        aka: [houses, tavern]
        text: >-
          The Stag. A notch over the bedroom windows is dated 1595, and is pointed out to visitors as a
          curiosity.
        then: {learn: flood_line}
    phases:
      - when: cleared crowd
        busy: false
        description: >-
          Every door round the fountain stands open, on rooms with the lamps still in their places. Sembrey
          is up among the vines, sitting in rows. The belfry is north, the granary east, and the lane runs
          south to the dyke.
        again:
          - Your boots are the only ones in the square.
          - The square is empty. Somebody has stopped to lock the inn, and left the key in the door.
          - The fountain is running on for nobody.
        ambience:
          - The inn sign swings in the warm wind.
          - Somewhere a pot is boiling dry.
          - A hen crosses the square, with the whole town to choose from.
          - High up the steps, someone is calling a roll.
    finds:
      - text: >-
          Somebody has put a pan of milk and a heel of rye on a sill, for the hedgehog. You are the nearest
          thing.
        then: {give: bread}

  belfry:
    name: the belfry
    aka: [tower, church, steeple]
    map: [3, 4]
    indoors: true
    description: >-
      The foot of the tower is a whitewashed porch, hung with little paintings of accidents that the Virgin
      has prevented. The parish bier stands on end in a corner, beside an oak bench and the sexton’s spade.
      Overhead, behind a great many stairs, you can feel the weight of the bell.
    again:
      - The porch is as cold as a cellar.
      - You climb back up to the tower.
    ambience:
      - The clock clears its throat, and goes on.
      - Pigeons shuffle overhead.
      - It smells of wax and wet lime.
      - A feather comes down the stairwell, in no hurry.
    exits:
      square: {minutes: 5, aka: [south, out, down]}
    features:
      paintings:
        name: the little paintings
        aka: [paintings, pictures, virgin]
        text: >-
          A man under a cart; a man under a tree; a man under a cow. In each the Virgin looks on from a
          cloud with the air of having said this would happen.
        then: {stress: -5}
      bier:
        name: the bier
        aka: [parish bier]
        text: The handles are worn pale. It went out ninety-four times last year.
        when: has clapper or cleared bell
      spade:
        name: the sexton’s spade
        aka: [spade, shovel]
        text: Nearly new, and thin enough at the edge to go between a door and its post.
      bench:
        name: the oak bench
        aka: [bench, pew]
        text: For mourners. It is about as heavy as one person can swing, and has a blunt end.
      hiding_place:
        name: the bier
        aka: [parish bier]
        text: >-
          The handles are worn pale; it went out ninety-four times last year. Behind it, wrapped in an altar
          cloth like something ashamed, is the clapper of the bell. You take it.
        when: [not has clapper, not cleared bell]
        then: {give: clapper}
    finds:
      - text: Behind the bier, wrapped in an altar cloth like something ashamed, is the clapper of the bell.
        when: [not has clapper, not cleared bell]
        then: {give: clapper}
    phases:
      - when: cleared bell
        description: >-
          The stair door stands open in the whitewashed porch, and all the little paintings hang crooked.
          Overhead the bell is still humming.
        again: The tower has not quite stopped ringing.

  granary:
    name: the granary
    aka: [barn, corn store]
    map: [3, 5]
    indoors: true
    description: >-
      Sacks, to the rafters. This is Russian wheat, bought at Genoa on the security of every field in the
      commune, and it is what Sembrey will eat until September. A desk has been set up among them, with a
      plan pinned over it. The floor is four feet above the river.
    again:
      - The sacks swallow the sound of the door.
      - You are back in the warm, dusty smell of the wheat.
    ambience:
      - A few grains tick down from a seam.
      - The commune’s cat goes by on duty.
      - You can hear the river through the floor.
      - Every sack has a number, and every number has been checked.
    exits:
      square: {minutes: 3, aka: [west, out]}
    features:
      plan:
        name: the plan
        aka: [map, drawing]
        text: >-
          The river, the dyke, a small neat cross. A blue wash shows where the water would go instead. Under
          the blue, someone has drawn all fourteen huts, when he could have left them out.
      desk:
        name: the desk
        aka: [drawer, papers]
        text: >-
          The engineer’s first letter lies on it, gone soft with rereading. One drawer is not quite shut.
    finds:
      - text: >-
          In the drawer is an act admitting sixty-one persons to the commune. It is dated February, and
          lacks only a signature.
        when: not cleared admission
        then: {learn: drafted_act}

  dyke:
    name: the dyke
    aka: [dike, embankment, levee]
    map: [2, 6]
    description: >-
      A bank of boulders twice your height, which takes the river by the shoulder and turns it toward the
      town. Behind it lies the old riverbed, wide and straight, with huts in it. Halfway along, fresh spoil
      has been tidied under some brushwood, next to a new iron hatch.
    again:
      - You climb onto the dyke. The river is a stone higher.
      - From the dyke you can see both lots of chimneys.
    ambience:
      - A whole tree goes by, roots first.
      - The river gives off cold like an open cellar.
      - Lumps of ice nudge along the bank.
      - The stones of the dyke click and settle.
    exits:
      square: {minutes: 10, aka: [north, town, lane]}
      gravels: {minutes: 5, aka: [east, huts, old riverbed],
        text: You slither down the back of the dyke into willows.}
    features:
      spoil:
        name: the fresh spoil
        aka: [spoil, brushwood]
        text: Ten nights’ digging, by men who each told their wives something different.
      hatch:
        name: the iron hatch
        aka: [hatch, lock, powder, kegs, mine]
        when: not cleared crowd or not cleared president or not cleared hearths
        text: >-
          Through the keyhole comes a smell of bad eggs. There is nothing to be decided here until you have
          Dayer’s key, and both the town and the Gravels are empty.
      riverbed:
        name: the old riverbed
        aka: [riverbed, river, boulders]
        text: >-
          Open the bank before the flood comes, and the river will scour itself a road down there and take
          the worst with it. Leave it shut, and the worst goes through the market. There is no third
          direction.
    phases:
      - when: [cleared crowd, cleared hearths]
        again:
          - You climb onto the dyke. There is nobody on either side of it now.
          - The river is a stone higher, and you have it to yourself.
    finds:
      - text: Under the brushwood are twelve spades, and a bottle that the diggers had no stomach for.
        then: {give: gentian}

  gravels:
    name: the Gravels
    aka: [gravels, flats, hamlet]
    map: [3, 6]
    busy: true
    description: >-
      Fourteen huts of river stone and wattle, among osier beds. The people here belong to no parish and so
      to no country, and the law suffers them to stay exactly as long as their chimneys smoke. Every chimney
      is smoking, in June. Behind the huts is a row of small mounds, very well weeded.
    again:
      - The smoke of fourteen fires hangs in the willows.
      - You come back down among the huts.
    ambience:
      - Bundles of osier stand soaking in every puddle.
      - A goat on a roof watches you go by.
      - A half-mended pot sits on a doorstep.
      - The river is louder here, and higher than your head.
    exits:
      dyke: {minutes: 5, aka: [west, up, back]}
    features:
      chimneys:
        name: the chimneys
        aka: [chimney, smoke, osier beds, osiers]
        text: >-
          Each is better built than its house. One has not been out since 1779, and children are set to
          watch it as other children watch geese.
        when: not cleared hearths
      mounds:
        name: the mounds
        aka: [graves, mound]
        text: >-
          The churchyard is for parishioners. There are twenty-three, nine of them from last year, each with
          a cross of plaited willow. Some of the crosses have taken root.
    finds:
      - text: >-
          A child who has been following your search hands you a piece of bread, supposing that must be it.
        when: not cleared hearths
        then: {give: bread, stress: -4}
    phases:
      - when: [cleared hearths, embers]
        busy: false
        description: >-
          Fourteen huts stand open among the osier beds, with a clean square in each hearth where the fire
          was. The mounds have been left in charge.
        again: The Gravels are empty. On the hillside, fourteen soup pots are smoking.
        ambience:
          - A half-made basket is slowly coming undone.
          - The river is louder here, and higher than your head.
      - when: cleared hearths
        busy: false
        description: >-
          Fourteen huts stand empty among the osier beds. Every fire was made up before they left, and the
          chimneys go on smoking for the law’s benefit. Someone has weeded the mounds one last time.
        again: There is nobody in the Gravels now but the twenty-three.
        ambience:
          - A half-made basket is slowly coming undone.
          - A door swings on its willow hinge.
          - The river is louder here, and higher than your head.
