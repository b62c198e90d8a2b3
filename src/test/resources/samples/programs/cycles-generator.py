# A generator that passes its whole path, and begins at each neighbour of the start.
def routes(path):
    if len(path) == 20 and path[0] in roads[path[-1]]:
        yield path + path[:1]
    for city in roads[path[-1]]:
        if city not in path:
            yield from routes(path + [city])


if __name__ == "__main__":
    roads = {city: sorted(map(int, input().split())) for city in range(1, 21)}
    for start in iter(lambda: int(input()), 0):
        found = [route for second in roads[start] for route in routes([start, second])]
        for number, route in enumerate(found, 1):
            print(f"{number}: ", *route)
