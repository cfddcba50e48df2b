package zoo

import scala.language.reflectiveCalls

trait Voice { def sound: String = "..." }
trait Loud extends Voice { override def sound: String = super.sound.toUpperCase }
trait Twice extends Voice { override def sound: String = super.sound * 2 }
sealed abstract class Animal extends Voice
case class Dog(name: String, age: Int) extends Animal { override def sound = "woof" }
case object Fish extends Animal

object Zoo extends App {
  lazy val animals = List(Dog("Rex", 3).copy(age = 4), Fish, new Dog("Bo", 1) with Loud with Twice)
  for (animal <- animals) println(animal match {
    case Dog(name, age) if age > 2 => s"$name, $age: ${animal.sound}"
    case other => f"$other%s ${other.sound}%10s"
  })
  def close(thing: { def length(): Int }) = thing.length()
  println(close("structural"))
  println(Stream.iterate(BigInt(1))(_ * 1000).take(9).groupBy(_.bitLength % 2).toList.sortBy(_._1).map(_._2.sum))
  println(scala.util.Try(1 / args.length).failed.get)
}
