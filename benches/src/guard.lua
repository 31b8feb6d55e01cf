-- The guard, with the whole loop in Lua. Each agent is a table.
local IDLE, PATROL, CHASE, ATTACK, FLEE, DEAD = 1, 2, 3, 4, 5, 6

-- The next state, and what getting there scores.
local function next_state(state, age, health, distance)
  if state <= PATROL then
    if state == IDLE and age >= 30 then return PATROL, 0 end
    if state == PATROL and age >= 50 then return IDLE, 0 end
    if health <= 0 then return DEAD, 0 end
    if distance < 20 and health >= 30 then return CHASE, 1 end
  elseif state <= ATTACK then
    if state == CHASE and distance < 5 then return ATTACK, 3 end
    if state == ATTACK and distance > 7 then return CHASE, 0 end
    if health <= 0 then return DEAD, 7 end
    if health < 25 then return FLEE, 7 end
    if distance > 30 then return IDLE, 7 end
  elseif state == FLEE then
    if health <= 0 then return DEAD, 0 end
    if health > 50 or (distance > 40 and age >= 20) then return IDLE, 0 end
  elseif age >= 40 and health > 0 then
    return IDLE, 0
  end
end

local guards = {}
for index = 1, ... do
  guards[index] = { state = IDLE, age = 0, score = 0, health = 100, distance = 60 }
end

local function write(healths, distances)
  for index = 1, #guards do
    guards[index].health, guards[index].distance = healths[index], distances[index]
  end
end

local function tick()
  for index = 1, #guards do
    local guard = guards[index]
    guard.age = guard.age + 1
    local state, points = next_state(guard.state, guard.age, guard.health, guard.distance)
    while state do
      guard.state, guard.age, guard.score = state, 0, guard.score + points
      state, points = next_state(state, 0, guard.health, guard.distance)
    end
  end
end

return guards, write, tick
