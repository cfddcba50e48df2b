class Greeter {
    def greet(Object anything) { "an object" }
    def greet(String text) { "the text $text" }
    def methodMissing(String name, args) { "no $name for ${args.size()}" }
}

def greeter = new Greeter()
['word', 7, 'again'].each { Object value -> println greeter.greet(value) }
println greeter.wave(1, 2)
Greeter.metaClass.greet = { Integer number -> "the number $number" }
println new Greeter().greet(7)
println((1..20).findAll { it % 3 == 0 }.collect { it**2 }.inject(0) { a, b -> a + b })
println 1 / 8 + 2G**70
