package zoo

import kotlin.properties.Delegates

sealed interface Animal { fun sound(times: Int = 1): String = "...".repeat(times) }

data class Dog(val name: String, val age: Int) : Animal { override fun sound(times: Int) = "woof".repeat(times) }

object Fish : Animal

class Loud(inner: Animal) : Animal by inner

@JvmInline value class Weight(val kilograms: Double)

fun Animal.kind() = when (this) { is Dog -> "dog $name"; Fish -> "fish"; is Loud -> "loud" }

inline fun <reified T> List<Any>.count() = filterIsInstance<T>().size

fun main() {
    val animals by lazy { listOf(Dog("Rex", 3).copy(age = 4), Fish, Loud(Dog("Bo", 1))) }
    var fed: Int by Delegates.observable(0) { _, old, new -> println("fed $old -> $new") }
    animals.forEach { println("${it.kind()} ${it.sound()} ${it.sound(2)}"); fed++ }
    println("${animals.first()} ${animals.count<Dog>()} ${Weight(2.5)}")
    println(sequence { var a = 1; while (true) { yield(a); a *= 3 } }.take(5).groupBy { it % 2 })
    println(runCatching { Regex("(\\d+)").find("none")!!.value }.exceptionOrNull()?.javaClass)
}
